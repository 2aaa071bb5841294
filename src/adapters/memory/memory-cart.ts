import { assembleCart } from '../../domain/cart/assemble-cart.js';
import { toCartArticle } from '../../domain/cart/cart-article.js';
import { toCartSubscription } from '../../domain/cart/cart-subscription.js';
import { exceededLimit } from '../../domain/cart/limits.js';
import { hasPrice, isGiftCard } from '../../domain/catalogue/availability.js';
import type {
  AddToCartResult,
  Cart,
  CartSubscription,
  Shopper,
  SubscriptionConfiguration,
} from '../../domain/entities/index.js';
import { meetsCardCondition } from '../../domain/purchase/shopper-rights.js';
import { assertCount } from '../shared/arguments.js';
import type { CartLine } from '../shop-adapter.js';
import type { MemoryCatalogue } from './memory-catalogue.js';
import type { MemoryAdapterOptions } from './options.js';

export function createMemoryCart(
  catalogue: MemoryCatalogue,
  shopper: Shopper,
  { cart = [], currency = 'EUR', stock, maxCartSize = 100 }: MemoryAdapterOptions,
) {
  const quantities = new Map(cart.map(({ tcm, quantity }) => [tcm, quantity]));
  const configured = new Map<string, CartSubscription>();
  const subscriptions = new Set<CartSubscription>();
  let affiliateNumber: string | undefined;

  function find(tcm: string) {
    const found = catalogue.findArticle(tcm);
    if (!found) throw new Error(`Cortado: there is no article with the tcm "${tcm}".`);

    return found;
  }

  function read(): Cart {
    const lines = [...quantities].map(([tcm, quantity]) => ({ ...find(tcm), quantity }));
    const linesOf = (areGiftCards: boolean) =>
      lines
        .filter(({ article }) => isGiftCard(article) === areGiftCards)
        .map(({ product, article, quantity }) => toCartArticle(product, article, quantity));

    return assembleCart({
      cartIdentifier: 'memory',
      currency,
      articles: linesOf(false),
      giftCards: linesOf(true),
      subscriptions: [...subscriptions],
      affiliateNumber,
    });
  }

  function put(tcm: string, quantity: number): AddToCartResult {
    const { article } = find(tcm);
    if (!hasPrice(article)) throw new Error(`Cortado: article "${tcm}" has no price.`);
    if (!meetsCardCondition(article, shopper))
      throw new Error(`Cortado: article "${tcm}" is for card customers only.`);

    const others = read().numberOfArticles - (quantities.get(tcm) ?? 0);
    const quantityStatus = exceededLimit(article, quantity, {
      stock: stock?.[tcm],
      cartSize: { limit: maxCartSize, others },
    });
    if (quantityStatus) return { success: false, error: { quantityStatus } };

    quantities.set(tcm, quantity);
    return { success: true };
  }

  return {
    read,

    add({ tcm, quantity }: CartLine, storeId?: string) {
      assertCount('quantity', quantity);
      const result = put(tcm, (quantities.get(tcm) ?? 0) + quantity);
      if (result.success && storeId) affiliateNumber = storeId;

      return result;
    },

    setQuantity({ tcm, quantity }: CartLine) {
      assertCount('quantity', quantity);
      if (!quantities.has(tcm)) throw new Error(`Cortado: article "${tcm}" is not in the cart.`);

      return put(tcm, quantity);
    },

    remove(tcm: string) {
      quantities.delete(tcm);
    },

    configure(configuration: SubscriptionConfiguration) {
      const id = `subscription-${configured.size + 1}`;
      const subscription = catalogue
        .offers(configuration.subscriptionMasterDataId)
        .map((offer) => toCartSubscription(id, configuration, offer, catalogue.findArticle))
        .find(Boolean);
      if (!subscription) throw new Error('Cortado: this subscription is not on offer.');

      configured.set(id, subscription);
      return { id };
    },

    addSubscription(id: string): AddToCartResult {
      const subscription = configured.get(id);
      if (!subscription) throw new Error(`Cortado: there is no subscription "${id}".`);

      if (!subscriptions.has(subscription) && read().numberOfArticles >= maxCartSize) {
        const quantityStatus = { limitType: 'CART_SIZE', limit: maxCartSize };
        return { success: false, error: { quantityStatus } };
      }

      subscriptions.add(subscription);
      return { success: true };
    },
  };
}
