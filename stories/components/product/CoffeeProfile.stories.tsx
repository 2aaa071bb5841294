import type { Meta, StoryObj } from '@storybook/react-vite';
import { CoffeeProfile } from 'cortado-ui';
import { inAllThemes } from '../../support/all-themes.js';

/**
 * A coffee's intensity and roast as beans, small enough for a tile.
 *
 * **When not to use it.** In the buy box use `CoffeeFlavour`.
 *
 * **Keyboard.** It takes no focus. Each scale is read as "4 of 6".
 */
const meta = {
  title: 'Product/CoffeeProfile',
  component: CoffeeProfile,
  args: { intensity: 4, roasting: 3, maxScale: 6 },
} satisfies Meta<typeof CoffeeProfile>;

export default meta;
type Story = StoryObj<typeof meta>;

export const IntensityAndRoast: Story = {};

export const IntensityAndTaste: Story = {
  args: { roasting: undefined, flavour: 'Cocoa, hazelnut, fig' },
};

export const AllThemes: Story = inAllThemes(() => <CoffeeProfile {...meta.args} />);
