import type { Article, ArticlePrice, SiteRules } from '../entities/index.js';

export type PricedArticle = Pick<Article, 'price' | 'oldPrice'>;

/** An old price counts only when it is above the current one. */
export const isReduced = (price = 0, oldPrice = 0) => price > 0 && oldPrice > price;

export const isShowableDiscount = (percentage: unknown): percentage is number =>
  typeof percentage === 'number' && percentage > 0 && percentage < 100;

const percentBelow = (amount: number, reference: number) =>
  Math.round(((reference - amount) * 100) / reference);

/** The price against the lowest of the last 30 days, in percent; negative when it is lower. */
export function bestPriceDifference(price: ArticlePrice): number | undefined {
  const { amount, bestPriceAmount, bestPriceDifferencePercentage } = price;

  return (
    bestPriceDifferencePercentage ??
    (bestPriceAmount ? 0 - percentBelow(amount, bestPriceAmount) : undefined)
  );
}

function claimedPercentage(price: ArticlePrice, oldPrice: number, rules: SiteRules) {
  const hasOldPrice = isReduced(price.amount, oldPrice);
  const fromOldPrice = hasOldPrice
    ? percentBelow(price.amount, oldPrice)
    : price.discountPercentage;
  const difference = rules.usesBestPriceDiscount ? bestPriceDifference(price) : undefined;
  if (fromOldPrice === undefined || difference === undefined) return fromOldPrice;

  return price.bestPriceAmount && price.amount >= price.bestPriceAmount ? 0 : -difference;
}

/**
 * The reduction in whole percent, or undefined when there is none to announce. Where the site says
 * so, it is measured against the lowest price of the last 30 days and not against the old price.
 */
export function discountPercentage(
  { price, oldPrice = 0 }: PricedArticle,
  rules: SiteRules,
): number | undefined {
  if (!price?.amount) return undefined;

  const percentage = Math.round(claimedPercentage(price, oldPrice, rules) ?? 0);
  return isShowableDiscount(percentage) ? percentage : undefined;
}
