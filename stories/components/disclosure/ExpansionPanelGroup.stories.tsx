import type { Meta, StoryObj } from '@storybook/react-vite';
import { ExpansionPanel, ExpansionPanelGroup, Text } from 'cortado-ui';
import { expect, fn } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { narrow, wide } from '../../support/viewports.js';

const panels = (
  <>
    <ExpansionPanel value="origin" title="Bean origin">
      <Text>The cherries ripen at 1,700 metres in Huila, Colombia.</Text>
    </ExpansionPanel>
    <ExpansionPanel value="preparation" title="Preparation">
      <Text>18 g of coffee, 28 seconds, and as much warm milk.</Text>
    </ExpansionPanel>
    <ExpansionPanel value="reviews" title="Reviews" aside="(214)">
      <Text>Our house coffee at last.</Text>
    </ExpansionPanel>
  </>
);

/**
 * Holds which of its panels are open: one at a time, or with `multiple` any number. Each panel's
 * `value` names it.
 *
 * **When not to use it.** A panel on its own needs no group.
 *
 * **Keyboard.** Tab moves from title to title; Enter and Space open and close a panel.
 */
const meta = {
  title: 'Disclosure/ExpansionPanelGroup',
  component: ExpansionPanelGroup,
  args: { defaultValue: ['origin'], children: panels, onValueChange: fn() },
  argTypes: { children: { control: false } },
} satisfies Meta<typeof ExpansionPanelGroup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OneAtATime: Story = {
  globals: wide,
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Preparation'));

    await expect(canvas.getByText(/Huila/)).not.toBeVisible();
    await expect(args.onValueChange).toHaveBeenLastCalledWith(['preparation']);
  },
};

export const Multiple: Story = {
  args: { multiple: true },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Preparation'));

    await expect(args.onValueChange).toHaveBeenLastCalledWith(['origin', 'preparation']);
  },
};

export const OnAPhone: Story = { globals: narrow };

export const AllThemes: Story = inAllThemes(() => (
  <ExpansionPanelGroup>{panels}</ExpansionPanelGroup>
));
