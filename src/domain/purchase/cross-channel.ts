import { hasPrice } from '../catalogue/availability.js';
import type {
  Article,
  CrossChannelInfo,
  Shopper,
  SiteRules,
  StoreFinderMode,
} from '../entities/index.js';
import { meetsCardCondition } from './shopper-rights.js';

/** Whether the article can be had in a branch or depot at all. Pass a resolved article. */
export function offersCrossChannel(article: Article, shopper: Shopper, rules: SiteRules): boolean {
  const comesFromElsewhere =
    article.bulky || article.shipper || article.isExternalDistributor || article.isShippedDigitally;

  return (
    rules.hasCrossChannel &&
    hasPrice(article) &&
    !comesFromElsewhere &&
    meetsCardCondition(article, shopper)
  );
}

export const offersDepot = (article: Article, rules: SiteRules) =>
  rules.hasDepots && !article.isCoffee && article.isDepotDeliveryPossible === true;

const isNumeric = (id: string) => /^\d+$/.test(id);

/** What the shopper can do at the favourite branch. */
export function branchAction(
  article: Article,
  affiliate: CrossChannelInfo['affiliate'],
): 'collect' | 'reserve' | undefined {
  switch (affiliate?.crosschannelavailability) {
    case 'COLLECT':
      return isNumeric(article.tcm) && isNumeric(affiliate.id) ? 'collect' : undefined;
    case 'RESERVE':
      return article.storeReservationAllowed ? 'reserve' : undefined;
    default:
      return undefined;
  }
}

/** What the store finder searches. An online-only article is in no branch, but may be in a depot. */
export function storeFinderMode(article: Article, rules: SiteRules): StoreFinderMode {
  if (!offersDepot(article, rules)) return 'AFFILIATE';

  return article.onlineExclusive ? 'DEPOT' : 'AFFILIATE_DEPOT';
}

export interface StoreFinderRequest {
  mode: StoreFinderMode;
  productId: string;
  articleId: string;
  storeId?: string;
  locale: string;
}

const FILTERS = {
  AFFILIATE: 'affiliate',
  AFFILIATE_RESERVE: 'affiliate',
  DEPOT: 'depot',
  AFFILIATE_DEPOT: 'affiliate,depot',
};

/** The frame's sub-path and query. */
export function storeFinderAddress({
  mode,
  productId,
  articleId,
  storeId,
  locale,
}: StoreFinderRequest) {
  return {
    path: mode === 'AFFILIATE_RESERVE' ? 'reserve' : 'affiliate-availability',
    query: {
      product_id: productId,
      article_id: articleId,
      context: mode,
      filter: FILTERS[mode],
      store_id: storeId,
      locale,
    },
  };
}
