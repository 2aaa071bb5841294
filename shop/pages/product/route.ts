import { productSlug } from 'cortado-ui/domain';
import { loadProductPage } from 'cortado-ui/product-page';
import { definePage } from '../../server/page.js';

export const route = definePage({
  path: '/products/:productId/:slug?',

  async load({ context, url, adapter, paths, settings }) {
    const productId = context.req.param('productId') ?? '';
    const initialData = await loadProductPage(adapter, productId);
    if (!initialData) return null;

    const { product } = initialData;
    if (context.req.param('slug') !== productSlug(product)) {
      return { redirectTo: paths.product(product) + url.search, isPermanent: true };
    }

    return {
      categoryId: product.categories?.[0]?.id,
      data: { initialData, chat: settings.chat },
    };
  },
});
