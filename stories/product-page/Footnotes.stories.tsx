import type { Meta } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { renderSection } from './content-story.js';
import type { PageArgs, PageStory } from './page-story.js';

/** The `footnotes` section, last on the page: the texts that the marks on the price point to. */
const meta = {
  title: 'Product page/Footnotes',
  render: renderSection('footnotes'),
  args: { productId: 'phone-seven', url: '/' },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<PageArgs>;

export default meta;

export const MobilePlan: PageStory = {
  play: async ({ canvas }) => {
    await expect(await canvas.findAllByRole('listitem')).toHaveLength(2);
  },
};
