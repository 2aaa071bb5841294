import {
  deliveryDates,
  exceededLimit,
  isPurchasable,
  mayBuy,
  toCartArticle,
  type CartArticle,
  type CartSubscription,
  type DateRange,
} from 'cortado-ui/domain';
import { deliveryRange } from '../catalogue/delivery-dates.js';
import type { StockedArticle } from '../catalogue/products.js';
import { countMachines, type StoredLine, type StoredSubscription } from './cart-contents.js';
import type { CartFacts } from './cart-facts.js';
import { isGiftCard } from './lines.js';
import { applies } from './rebates.js';

export type PricedLine = StockedArticle & { line: CartArticle };

/** `subscribed` pieces of the article come with subscriptions, and are not left for this line. */
function toLine(stored: StoredLine, stocked: StockedArticle, subscribed: number): CartArticle {
  const line = toCartArticle(stocked.product, stocked.article, stored.quantity);

  return {
    ...line,
    uuid: stored.uuid,
    quantity: {
      ...line.quantity,
      maximum: Math.min(line.quantity.maximum, stocked.stock ?? Infinity) - subscribed,
    },
    rebatable: !isGiftCard(stocked),
    takeBackElectronicDeviceSelected:
      line.takeBackElectronicDevicePossible && stored.takeBack === true,
  };
}

const vanishedLine = ({ uuid, tcm, title, quantity }: StoredLine): CartArticle => ({
  uuid,
  tcm,
  productId: '',
  articleId: '',
  title,
  productTitle: title,
  quantity: { quantity, minimum: 1, maximum: quantity },
  dimensions: [],
  price: { calculatedPrice: 0, pricePerUnitBeforeRebates: 0 },
  availability: 'notavailable',
});

/** The cart's lines at today's prices, apart from those that can no longer be bought. */
export function priceLines({
  contents,
  articles,
  subscriptions,
  shopper,
  checkoutData,
}: CartFacts) {
  const soundSubscriptions = contents.subscriptions.filter(
    (_, position) => subscriptions[position],
  );
  const goods: PricedLine[] = [];
  const giftCards: CartArticle[] = [];
  const defectiveArticles: CartArticle[] = [];
  const defectiveGiftCards: CartArticle[] = [];

  for (const stored of contents.lines) {
    const stocked = articles.get(stored.tcm);
    const subscribed = countMachines(soundSubscriptions, stored.tcm);
    const line = stocked ? toLine(stored, stocked, subscribed) : vanishedLine(stored);
    const isOffered =
      stocked &&
      mayBuy(stocked.article, shopper) &&
      !checkoutData.unavailableArticlesOverride?.includes(stored.tcm);
    const limit =
      isOffered && exceededLimit(stocked.article, stored.quantity + subscribed, stocked);
    if (limit && line.quantity.maximum > 0) line.quantityStatus = limit;

    if (!isOffered || limit)
      (stored.isGiftCard ? defectiveGiftCards : defectiveArticles).push(line);
    else if (isGiftCard(stocked)) giftCards.push(line);
    else goods.push({ ...stocked, line });
  }

  return { goods, giftCards, defectiveArticles, defectiveGiftCards };
}

export function freeArticles(facts: CartFacts, goods: PricedLine[]): CartArticle[] {
  const { campaigns, contents, articles, market, today } = facts;

  return campaigns.flatMap((campaign) => {
    const { id, effect } = campaign;
    const present = effect.type === 'FREE_ARTICLE' ? articles.get(effect.tcm) : undefined;
    const isEarned =
      applies(campaign, goods, market, today) && !contents.declinedCampaignIds.includes(id);
    if (!present || !isEarned || !isPurchasable(present.article)) return [];

    const line = toCartArticle(present.product, present.article, 1);
    return {
      ...line,
      uuid: `${id}/${line.tcm}`,
      campaignId: id,
      quantity: { quantity: 1, minimum: 1, maximum: 1 },
      price: {
        calculatedPrice: 0,
        calculatedOriginalPrice: line.price.calculatedPrice,
        pricePerUnitBeforeRebates: 0,
      },
    };
  });
}

const vanishedSubscription = ({ id, configuration }: StoredSubscription): CartSubscription => ({
  subscriptionConfigurationId: id,
  subscriptionMasterDataId: configuration.subscriptionMasterDataId,
  subscriptionType: configuration.nonRecurringArticles.length > 0 ? 'MACHINE' : 'COFFEE',
  minimumNumberOfDeliveries: 1,
  recurringArticles: [],
  nonRecurringArticles: [],
  recurringPrice: 0,
  nonRecurringPrice: 0,
  recurringIntervalDuration: configuration.deliveryInterval,
});

export function sortSubscriptions({ contents, subscriptions: priced, today }: CartFacts) {
  const subscriptions: CartSubscription[] = [];
  const defectiveSubscriptions: CartSubscription[] = [];

  for (const [position, stored] of contents.subscriptions.entries()) {
    const subscription = priced[position];
    const { emailAddress, greetingText } = stored.giftData ?? {};

    if (!subscription) defectiveSubscriptions.push(vanishedSubscription(stored));
    else {
      subscriptions.push({
        ...subscription,
        firstDeliveryInterval: deliveryRange({}, today),
        giftSubscriptionInformation: emailAddress
          ? { email: emailAddress, greetingText }
          : undefined,
      });
    }
  }

  return { subscriptions, defectiveSubscriptions };
}

/** When the last parcel arrives. */
export const deliveryInterval = (goods: PricedLine[], today: string): DateRange | undefined =>
  goods
    .flatMap(
      ({ article }) =>
        deliveryDates({
          ...article,
          deliveryInfo: { deliveryDates: deliveryRange(article, today) },
        }) ?? [],
    )
    .toSorted((a, b) => a.endDate.localeCompare(b.endDate))
    .at(-1);
