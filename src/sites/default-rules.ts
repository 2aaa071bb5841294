import type { DateFormat, SiteRules } from '../domain/entities/index.js';

/** What holds on most sites. Each site's file states where it differs. */
export const defaultRules: SiteRules = {
  showsDiscountFlag: true,
  usesBestPriceDiscount: false,
  showsBestPricePercentage: true,
  showsCurrencyOnTiles: true,
  showsSubscriptionDiscountFlag: false,
  showsPriceWithoutSubscription: false,
  showsSubscriptionDisclaimer: true,
  showsMachineDisclaimer: true,
  hasCrossChannel: true,
  hasDepots: false,
  showsOrderNumber: true,
  showsReturnInfoForShipper: true,
  showsReturnInfoForParcel: true,
};

export const dottedDates: DateFormat = { date: 'DD.MM.YYYY', weekdayAndDate: 'ddd, DD.MM.' };
