import type { Meta, StoryObj } from '@storybook/react-vite';
import { Select } from 'cortado-ui';
import { expect, fn } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { inStack } from '../../support/in-stack.js';

const options = [
  { value: 'P2W', label: 'Every 2 weeks' },
  { value: 'P4W', label: 'Every 4 weeks' },
  { value: 'P6W', label: 'Every 6 weeks' },
  { value: 'P8W', label: 'Every 8 weeks', disabled: true },
];

/**
 * One choice from a longer list, such as a sort order or a delivery interval. It is the browser's
 * own control, so phones show their picker and forms send it without JavaScript.
 *
 * **When not to use it.** For up to five options that shoppers compare, use `RadioGroup`.
 *
 * **Keyboard.** Tab reaches it; Space opens it; the arrow keys and first letters choose.
 */
const meta = {
  title: 'Forms/Select',
  component: Select,
  args: { label: 'Delivery interval', options, defaultValue: 'P6W', onValueChange: fn() },
  decorators: [inStack],
} satisfies Meta<typeof Select>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.selectOptions(canvas.getByLabelText('Delivery interval'), 'Every 4 weeks');

    await expect(args.onValueChange).toHaveBeenCalledWith('P4W');
  },
};

export const Sizes: Story = {
  args: { hideLabel: true },
  render: (args) => (
    <>
      <Select {...args} size="S" />
      <Select {...args} size="M" />
      <Select {...args} size="L" />
    </>
  ),
};

export const WithError: Story = {
  args: {
    defaultValue: undefined,
    placeholder: 'Please choose',
    hint: 'You can change it at any time.',
    error: 'Choose how often we should deliver.',
  },
};

export const Disabled: Story = { args: { disabled: true } };

export const AllThemes: Story = inAllThemes(() => (
  <Select label="Delivery interval" options={options} />
));
