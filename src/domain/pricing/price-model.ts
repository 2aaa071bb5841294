import { hasPrice } from '../catalogue/availability.js';
import type { Article, PriceModel, SiteRules } from '../entities/index.js';
import { bestPriceDifference, discountPercentage, isReduced } from './discount.js';

/** The part of the price model that is the same on every site. */
export function commonPriceModel(article: Article): PriceModel | undefined {
  const { price, oldPrice, basePriceInfo, mobileData } = article;
  if (!price || !hasPrice(article)) return undefined;

  const previousPrice = isReduced(price.amount, oldPrice) ? oldPrice : undefined;
  const showsBestPrice = previousPrice && price.bestPriceAmount && !price.isPromotionPrice;

  return {
    price: price.amount,
    previousPrice,
    basePriceAmount: basePriceInfo?.amount,
    basePriceAddition: basePriceInfo?.label,
    freeShipping: Boolean(article.freeShipping) || article.shippingCosts === 0,
    mobileProductData: mobileData && {
      repeatedPrice: mobileData.repeatedPrice,
      repeatedPriceHint: mobileData.repeatedPriceHint,
      oneTimePriceHint: mobileData.oneTimePriceHint,
    },
    priceFootnote: article.priceFootnotes?.map(({ priceFootnoteIndex }) => priceFootnoteIndex),
    bestPriceAmount: showsBestPrice ? price.bestPriceAmount : undefined,
    bestPriceDifferencePercentage: showsBestPrice ? bestPriceDifference(price) : undefined,
  };
}

/** What `Price` draws for an article on a site; undefined for an article without a price. */
export function priceModel(
  article: Article,
  rules: SiteRules,
  { isSubscription = false } = {},
): PriceModel | undefined {
  const model = commonPriceModel(article);
  const showsFlag = isSubscription ? rules.showsSubscriptionDiscountFlag : rules.showsDiscountFlag;

  return (
    model && {
      ...model,
      discountFlag: showsFlag ? discountPercentage(article, rules) : undefined,
    }
  );
}
