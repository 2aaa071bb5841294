import type { Meta, StoryObj } from '@storybook/react-vite';
import { TextField } from 'cortado-ui';
import { expect, fn } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { inStack } from '../../support/in-stack.js';

/**
 * One line of text with its label. Native attributes such as `type`, `autoComplete` and `required`
 * go to the input; hint and error are read out with it.
 *
 * **When not to use it.** For a quantity use `QuantityInput`; for a fixed set of answers use
 * `Select`.
 *
 * **Keyboard.** Tab reaches it; Enter sends its form.
 */
const meta = {
  title: 'Forms/TextField',
  component: TextField,
  args: { label: 'Postcode', autoComplete: 'postal-code', onValueChange: fn() },
  decorators: [inStack],
} satisfies Meta<typeof TextField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Postcode'), '20457');

    await expect(args.onValueChange).toHaveBeenLastCalledWith('20457');
  },
};

export const WithHint: Story = {
  args: { placeholder: '20457', hint: 'We use it to find a store near you.' },
};

export const WithError: Story = { args: { defaultValue: '204', error: 'Enter all five digits.' } };

export const Disabled: Story = { args: { defaultValue: '20457', disabled: true } };

export const AllThemes: Story = inAllThemes(() => (
  <TextField
    label="Postcode"
    defaultValue="204"
    hint="To find a store near you."
    error="Enter all five digits."
  />
));
