import type { Meta, StoryObj } from '@storybook/react-vite';
import { ShopTile } from 'cortado-ui/product-page';
import { expect, waitFor } from 'storybook/test';
import { SampleShop, useSampleProducts } from '../support/SampleShop.js';
import { narrow } from '../support/viewports.js';

function SampleTile({ productId }: { productId: string }) {
  const product = useSampleProducts().find(({ id }) => id === productId);

  return (
    <SampleShop>
      <div style={{ width: 280 }}>{product && <ShopTile product={product} />}</div>
    </SampleShop>
  );
}

/**
 * The plus of a `ShopTile` adds its article at once. When there is something to choose, it opens a
 * dialog with the buy box's own controls.
 *
 * **When not to use it.** Without an adapter, use `ProductTile` and handle `onQuickBuy` yourself.
 *
 * **Keyboard.** Escape closes the dialog and returns to the plus.
 */
const meta = {
  title: 'Product page/Quick buy',
  render: (args) => <SampleTile {...args} />,
  args: { productId: 'bed-linen-sora' },
  play: async ({ canvasElement, userEvent }) => {
    const find = (selector: string) => canvasElement.querySelector(selector);
    await userEvent.click(find('[data-part=tile-quick-buy]') ?? canvasElement);

    await waitFor(() => expect(find('dialog [data-cortado=add-to-cart]')).toBeVisible(), {
      timeout: 10_000,
    });
  },
} satisfies Meta<{ productId: string }>;

export default meta;

type Story = StoryObj<typeof meta>;

export const Variants: Story = {};
export const VariantsOnAPhone: Story = { globals: narrow };
export const Subscription: Story = { args: { productId: 'coffee-subscription' } };
