import type { Meta } from '@storybook/react-vite';
import { useSite } from 'cortado-ui';
import { expect, userEvent, waitFor } from 'storybook/test';
import { renderBuyBox, type PageArgs, type PageStory } from './page-story.js';

const layout = { top: [], gallery: [], buyBox: ['chat'], details: [], below: [] };

function ChatOnThisSite(args: PageArgs) {
  const chat = {
    scriptUrl: new URL('sample-chat.js', location.href).href,
    productIds: [args.productId],
    site: useSite().id,
  };

  return renderBuyBox({ ...args, layout, chat });
}

/**
 * The `chat` section, under the buy box of the products that the `chat` prop names. Nothing is
 * loaded until the shopper agrees. With `chat.hasConsent` your consent manager decides, and this
 * card does not show.
 */
const meta = {
  title: 'Product page/Chat',
  render: (args) => <ChatOnThisSite {...args} />,
  args: { productId: 'espresso-machine-uno', url: '/' },
} satisfies Meta<PageArgs>;

export default meta;

export const AsksForConsent: PageStory = {
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('button')).toBeVisible();
  },
};

/** The sample script draws no widget. */
export const Loaded: PageStory = {
  play: async ({ canvas, canvasElement }) => {
    await userEvent.click(await canvas.findByRole('button'));

    await waitFor(() => expect(canvasElement.querySelector('[data-state=success]')).toHaveFocus(), {
      timeout: 5000,
    });
  },
};
