import { isValidDate } from '../dates.js';
import type {
  Article,
  AvailabilityStatus,
  DateRange,
  VariantAvailability,
} from '../entities/index.js';

export const hasPrice = (article: Article) => (article.price?.amount ?? 0) > 0;

export function availabilityStatus(article: Article): AvailabilityStatus {
  if (!article.isAvailable || article.isSoldOut || article.roughStockValue === 'R')
    return 'notavailable';

  return article.roughStockValue === 'Y' ? 'shortage' : 'available';
}

export const isInStock = (article: Article) => availabilityStatus(article) !== 'notavailable';

/** In stock and priced. Whether this shopper may buy it is `mayBuy`. */
export const isPurchasable = (article: Article) => isInStock(article) && hasPrice(article);

export function variantAvailability(article: Article): VariantAvailability {
  if (article.isSoldOut) return 'soldout';
  if (isInStock(article)) return 'available';

  return article.backInStockOption === 'AVAILABLE' ? 'back-in-stock' : 'currently-unavailable';
}

const BEST_FIRST: VariantAvailability[] = [
  'available',
  'back-in-stock',
  'currently-unavailable',
  'soldout',
];

/** The first of the articles that are easiest to get. One with a price goes before one without. */
export function mostAvailable(articles: Article[]): Article | undefined {
  return (
    articles.find(isPurchasable) ??
    BEST_FIRST.map((wanted) =>
      articles.find((article) => variantAvailability(article) === wanted),
    ).find(Boolean)
  );
}

/** The days between which the article arrives, where they can be promised. */
export function deliveryDates(article: Article): DateRange | undefined {
  const dates = article.deliveryInfo?.deliveryDates;
  if (!dates || !isInStock(article) || article.isShippedDigitally) return undefined;

  return isValidDate(dates.startDate) && isValidDate(dates.endDate) ? dates : undefined;
}

export const isGiftCard = (article: Article) => article.productType === 'GIFT_CARD';

/** How many the shopper can choose; undefined where there is no choice and one is added. */
export const maxQuantity = (article: Article): number | undefined =>
  isGiftCard(article) ? undefined : article.maxOrderVolume || undefined;
