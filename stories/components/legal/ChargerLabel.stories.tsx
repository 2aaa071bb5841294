import type { Meta, StoryObj } from '@storybook/react-vite';
import { ChargerLabel } from 'cortado-ui';
import { inAllThemes } from '../../support/all-themes.js';

/**
 * Whether a charger comes with a device that charges by USB-C, and what power the device needs.
 * It belongs near the price.
 *
 * **When not to use it.** For devices without a battery, or for chargers themselves.
 *
 * **Keyboard.** It takes no focus. The words beside the pictograms say all that they show.
 */
const meta = {
  title: 'Legal/ChargerLabel',
  component: ChargerLabel,
  args: { isIncluded: false, minWatts: 10, maxWatts: 45, supportsUsbPd: true },
} satisfies Meta<typeof ChargerLabel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NotIncluded: Story = {};

export const Included: Story = {
  args: { isIncluded: true, minWatts: 2.5, maxWatts: 7.5, supportsUsbPd: false },
};

export const AllThemes: Story = inAllThemes(() => <ChargerLabel {...meta.args} />);
