import { isInStock } from '../catalogue/availability.js';
import type { Article, QuantityStatus } from '../entities/index.js';
import { maxCartQuantity } from './cart-article.js';

export interface CartLimits {
  /** How many of the article there are, where that is known. */
  stock?: number;
  /** How many pieces a cart may hold, and how many its other lines hold. */
  cartSize?: { limit: number; others: number };
}

/** The tightest limit that a line of this quantity would pass, if any. */
export function exceededLimit(
  article: Article,
  quantity: number,
  { stock = Infinity, cartSize }: CartLimits = {},
): QuantityStatus | undefined {
  const left = isInStock(article) ? stock : 0;
  const maximum = maxCartQuantity(article);

  if (quantity > left && left < maximum) return { limitType: 'STOCK', limit: left };
  if (quantity > maximum) return { limitType: 'MAX_ORDER_VOLUME', limit: maximum };
  if (cartSize && cartSize.others + quantity > cartSize.limit)
    return { limitType: 'CART_SIZE', limit: cartSize.limit };

  return undefined;
}
