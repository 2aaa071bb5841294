import type { Meta, StoryObj } from '@storybook/react-vite';
import { Checkbox } from 'cortado-ui';
import { expect, fn } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { inStack } from '../../support/in-stack.js';
import { Row } from '../../support/layout.js';

/**
 * A yes or no that is sent with a form, such as taking back an old machine.
 *
 * **When not to use it.** For one choice among several use `RadioGroup`; for something that
 * happens at once use `Button`.
 *
 * **Keyboard.** Tab reaches it; Space ticks it.
 */
const meta = {
  title: 'Forms/Checkbox',
  component: Checkbox,
  args: { label: 'Take back my old machine', onCheckedChange: fn() },
  decorators: [inStack],
} satisfies Meta<typeof Checkbox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard(' ');

    await expect(canvas.getByRole('checkbox')).toBeChecked();
    await expect(args.onCheckedChange).toHaveBeenCalledWith(true);
  },
};

export const WithHint: Story = { args: { hint: 'The carrier collects it free of charge.' } };

export const WithError: Story = {
  args: { label: 'I accept the terms of sale', error: 'Accept the terms to go on.' },
};

export const Disabled: Story = {
  args: { disabled: true },
  render: (args) => (
    <>
      <Checkbox {...args} />
      <Checkbox {...args} defaultChecked />
    </>
  ),
};

export const AllThemes: Story = inAllThemes(() => (
  <Row>
    <Checkbox label="Gift wrap" defaultChecked />
    <Checkbox label="Card" />
  </Row>
));
