import type { Meta, StoryObj } from '@storybook/react-vite';
import { Breadcrumb } from 'cortado-ui';
import { expect } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { narrow } from '../../support/viewports.js';

const items = [
  { label: 'Home', href: '#home' },
  { label: 'Coffee', href: '#coffee' },
  { label: 'Whole bean', href: '#whole-bean' },
  { label: 'Alto Sereno Caffè Crema' },
];

/**
 * Shows the way from the home page to this one. The last item is the current page; a long trail
 * wraps.
 *
 * **When not to use it.** It is not a list of checkout steps, nor the history of a visit.
 *
 * **Keyboard.** Tab moves from link to link; Enter follows one.
 */
const meta = {
  title: 'Navigation/Breadcrumb',
  component: Breadcrumb,
  args: { items },
} satisfies Meta<typeof Breadcrumb>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Alto Sereno Caffè Crema')).toHaveAttribute(
      'aria-current',
      'page',
    );
  },
};

export const OnAPhone: Story = { globals: narrow };

export const AllThemes: Story = inAllThemes((themeName) => (
  <Breadcrumb aria-label={themeName} items={items.slice(0, 3)} />
));
