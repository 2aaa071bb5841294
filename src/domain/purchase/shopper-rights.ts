import { isPurchasable } from '../catalogue/availability.js';
import type {
  Article,
  Shopper,
  SubscriptionOffer,
  SubscriptionPackage,
} from '../entities/index.js';

export const ANONYMOUS_SHOPPER: Shopper = {
  isRemembered: false,
  isLoggedIn: false,
  cardStatus: 'NONE',
};

/** A card-only article needs a remembered card customer; any other article needs nothing. */
export const meetsCardCondition = (article: Article, shopper: Shopper) =>
  !article.isCardOnly || (shopper.isRemembered && shopper.cardStatus === 'ACTIVE');

export const mayBuy = (article: Article, shopper: Shopper) =>
  isPurchasable(article) && meetsCardCondition(article, shopper);

/** A coffee subscription delivers its package alone; a machine subscription needs the article too. */
export const maySubscribe = (
  { offer, entry }: { offer: SubscriptionOffer; entry: SubscriptionPackage },
  article: Article,
  shopper: Shopper,
) =>
  entry.available &&
  meetsCardCondition(article, shopper) &&
  (offer.subscriptionType === 'COFFEE' || isPurchasable(article));
