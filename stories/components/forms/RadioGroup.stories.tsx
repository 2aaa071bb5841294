import type { Meta, StoryObj } from '@storybook/react-vite';
import { RadioGroup } from 'cortado-ui';
import { expect, fn } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { inStack } from '../../support/in-stack.js';
import { Stack } from '../../support/layout.js';
import { narrow } from '../../support/viewports.js';

const beanTypes = [
  { value: 'whole', label: 'Whole bean' },
  { value: 'ground', label: 'Ground' },
  { value: 'pads', label: 'Pads', disabled: true },
];

const packages = [
  { value: '1', label: '1 × 500 g', aside: '€13.49', description: 'about 60 cups' },
  { value: '2', label: '2 × 500 g', aside: '€26.98', description: 'about 120 cups' },
  { value: '4', label: '4 × 500 g', aside: '€53.96', description: 'about 240 cups' },
];

const purchaseTypes = [
  { value: 'once', label: 'Single purchase', aside: '€14.99' },
  {
    value: 'subscription',
    label: 'Subscription',
    aside: '€13.49',
    description: 'Pause or cancel at any time',
    content: (
      <RadioGroup
        label="Package"
        hideLabel
        appearance="segmented"
        options={packages}
        defaultValue="2"
      />
    ),
  },
  { value: 'gift', label: 'Gift subscription', disabled: true },
];

/**
 * One choice among a few, all in view. Segments suit short labels; cards suit options with a price
 * or further controls, which show under the chosen card even without JavaScript.
 *
 * **When not to use it.** For long lists use `Select`; for colours and sizes with their
 * availability use `VariantPicker`.
 *
 * **Keyboard.** Tab reaches the chosen option; the arrow keys choose another and skip disabled
 * ones.
 */
const meta = {
  title: 'Forms/RadioGroup',
  component: RadioGroup,
  args: { label: 'Coffee type', options: beanTypes, defaultValue: 'whole', onValueChange: fn() },
  decorators: [inStack],
} satisfies Meta<typeof RadioGroup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const List: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowDown}');

    await expect(canvas.getByRole('radio', { name: 'Ground' })).toBeChecked();
    await expect(args.onValueChange).toHaveBeenCalledWith('ground');
  },
};

export const Segmented: Story = { args: { appearance: 'segmented' } };

export const Cards: Story = {
  args: {
    label: 'Purchase option',
    appearance: 'card',
    options: purchaseTypes,
    defaultValue: 'once',
  },
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getByText('2 × 500 g')).not.toBeVisible();
    await userEvent.click(canvas.getByText('Subscription'));

    await expect(canvas.getByText('2 × 500 g')).toBeVisible();
  },
};

export const CardsOnAPhone: Story = { ...Cards, globals: narrow };

export const Disabled: Story = { args: { disabled: true } };

export const AllThemes: Story = inAllThemes(() => (
  <Stack>
    <RadioGroup
      label="Coffee type"
      appearance="segmented"
      options={beanTypes}
      defaultValue="whole"
    />
    <RadioGroup
      label="Purchase option"
      hideLabel
      appearance="card"
      options={purchaseTypes.slice(0, 1)}
      defaultValue="once"
    />
  </Stack>
));
