import type { Meta, StoryObj } from '@storybook/react-vite';
import { CoffeeFlavour } from 'cortado-ui';
import { inAllThemes } from '../../support/all-themes.js';
import { Stack } from '../../support/layout.js';
import { narrow } from '../../support/viewports.js';

const outOfSix = (value: number) => ({ value, maxValue: 6 });

/**
 * How a coffee tastes, for the buy box. `flavourModel(coffeeData)` from `cortado-ui/domain` makes
 * the props.
 *
 * **When not to use it.** On a tile use `CoffeeProfile`.
 *
 * **Keyboard.** It takes no focus.
 */
const meta = {
  title: 'Product/CoffeeFlavour',
  component: CoffeeFlavour,
  args: {
    flavours: { intensity: outOfSix(4), roastLevel: outOfSix(3) },
    description: 'Cocoa, hazelnut, fig',
  },
  render: (args) => (
    <Stack>
      <CoffeeFlavour {...args} />
    </Stack>
  ),
} satisfies Meta<typeof CoffeeFlavour>;

export default meta;
type Story = StoryObj<typeof meta>;

export const IntensityAndRoast: Story = {};

export const AllFourScales: Story = {
  args: { flavours: { ...meta.args.flavours, acid: outOfSix(2), body: outOfSix(4.5) } },
};

export const Narrow: Story = { ...AllFourScales, globals: narrow };

export const AllThemes: Story = inAllThemes(() => <CoffeeFlavour {...meta.args} />);
