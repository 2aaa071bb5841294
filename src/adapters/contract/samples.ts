import { isPurchasable } from '../../domain/catalogue/availability.js';
import type { ShopAdapter } from '../shop-adapter.js';
import { ensure } from './check.js';

export async function sampleProduct(adapter: ShopAdapter, productId: string) {
  const product = await adapter.catalogue.getProduct(productId);
  ensure(product, `getProduct should find the product "${productId}".`);

  const article = product.articles.find(isPurchasable);
  ensure(article, `The product "${productId}" should have an available article with a price.`);

  return { product, article, tcm: article.tcm };
}

/** The cart's lines, as `[tcm, quantity]`. */
export const linesIn = async ({ cart }: ShopAdapter) =>
  (await cart.getCart()).articles.map(({ tcm, quantity }) => [tcm, quantity.quantity] as const);
