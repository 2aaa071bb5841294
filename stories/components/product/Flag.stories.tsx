import type { Meta, StoryObj } from '@storybook/react-vite';
import { CortadoProvider, Flag } from 'cortado-ui';
import { TR } from 'cortado-ui/sites';
import { expect } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { Packshot } from '../../support/packshot.js';

/**
 * A word or two of news about a product, usually over its picture. Show two at most.
 *
 * **When not to use it.** For a product's standard flags use `ProductFlags`, which words and orders
 * them. For a message use `Notification`.
 *
 * **Keyboard.** It takes no focus.
 */
const meta = {
  title: 'Product/Flag',
  component: Flag,
  args: { children: 'New' },
  render: (args) => (
    <Packshot>
      <Flag {...args} />
    </Packshot>
  ),
} satisfies Meta<typeof Flag>;

export default meta;
type Story = StoryObj<typeof meta>;

const variants = () => (
  <Packshot>
    <Flag variant="info">New</Flag>
    <Flag variant="offer">Offer</Flag>
    <Flag variant="discount">−17%</Flag>
    <Flag variant="note">Only a few left</Flag>
    <Flag variant="sustainability">Sustainable</Flag>
    <Flag variant="card">Card exclusive</Flag>
  </Packshot>
);

export const Info: Story = {};

export const Variants: Story = { render: variants };

/** Capitals follow the provider's language, so Turkish keeps the dot on its İ. */
export const UppercaseInTurkish: Story = {
  args: { children: 'indirim', variant: 'discount', uppercase: true },
  render: (args) => (
    <CortadoProvider site={TR}>
      <Flag {...args} />
    </CortadoProvider>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByText('indirim').innerText).toBe('İNDİRİM');
  },
};

export const AllThemes: Story = inAllThemes(variants);
