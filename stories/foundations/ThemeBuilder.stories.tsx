import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent } from 'storybook/test';
import { Sheet, sheetParameters } from './Sheet.js';
import { ThemeBuilder } from './ThemeBuilder.js';

export default {
  title: 'Foundations/Theme builder',
  tags: ['!autodocs'],
  parameters: sheetParameters,
} satisfies Meta;

export const Builder: StoryObj = {
  name: 'Theme builder',
  render: () => (
    <Sheet
      title="Theme builder"
      lead="Pick your brand’s colours. createTheme derives the others to suit them, and names each pair that is too faint to read."
    >
      <ThemeBuilder />
    </Sheet>
  ),
  play: async ({ canvas, userEvent }) => {
    await fireEvent.input(canvas.getByLabelText(/^accent/), { target: { value: '#ffd700' } });
    await expect(await canvas.findByText(/^accent on surface is 1\.3/)).toBeVisible();

    await userEvent.click(canvas.getByRole('button', { name: 'Start again' }));
    await expect(canvas.getByText('Every pair meets WCAG 2.2 AA.')).toBeVisible();
  },
};
