import type { FindArticle } from '../../domain/cart/cart-subscription.js';
import { selectArticle } from '../../domain/catalogue/select-article.js';
import type { Product } from '../../domain/entities/index.js';
import { pageWindow } from '../shared/arguments.js';
import type { ProductList, ProductQuery, ProductSort } from '../shop-adapter.js';

const priceOf = (product: Product) => selectArticle(product).price?.amount ?? 0;

const ORDERS: Record<ProductSort, (a: Product, b: Product) => number> = {
  FEATURED: () => 0,
  PRICE_ASC: (a, b) => priceOf(a) - priceOf(b),
  PRICE_DESC: (a, b) => priceOf(b) - priceOf(a),
  TITLE: (a, b) => a.title.localeCompare(b.title, 'en'),
};

export type MemoryCatalogue = ReturnType<typeof createMemoryCatalogue>;

export function createMemoryCatalogue(listed: Product[]) {
  // Sibling colours can be opened and bought even when they are not listed themselves.
  const all = [...listed.flatMap(({ sourceProducts = [] }) => sourceProducts), ...listed];
  const products = new Map(all.map((product) => [product.id, product]));
  const articles = new Map(
    all.flatMap((product) =>
      product.articles.map((article) => [article.tcm, { product, article }] as const),
    ),
  );
  const findArticle: FindArticle = (tcm) => articles.get(tcm);

  return {
    findArticle,
    findProduct: (productId: string) => products.get(productId),
    offers: (masterDataId: string) =>
      all.flatMap(({ subscription }) =>
        subscription?.subscriptionMasterDataId === masterDataId ? [subscription] : [],
      ),

    list(query: ProductQuery): ProductList {
      const { categoryId, sort = 'FEATURED' } = query;
      const { skip, take } = pageWindow(query);
      const matching = listed
        .filter(({ categories }) => !categoryId || categories?.some(({ id }) => id === categoryId))
        .toSorted(ORDERS[sort]);

      return { products: matching.slice(skip, skip + take), total: matching.length };
    },

    categories() {
      const widest = listed.flatMap(({ categories }) => categories?.[0] ?? []);

      return [...new Map(widest.map((category) => [category.id, category])).values()];
    },
  };
}
