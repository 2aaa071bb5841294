import type { CheckoutData, SubscriptionConfiguration } from 'cortado-ui/domain';

export interface StoredLine {
  uuid: string;
  tcm: string;
  quantity: number;
  /** As it was when added; shown if the article leaves the catalogue. */
  title: string;
  isGiftCard?: boolean;
  /** The shopper hands in an old device. */
  takeBack?: boolean;
}

export interface GiftData {
  emailAddress: string;
  greetingText: string;
}

export interface StoredSubscription {
  id: string;
  configuration: SubscriptionConfiguration;
  giftData?: GiftData;
}

/** What a shopper chose. It holds no prices: they come from the catalogue at every read. */
export interface CartContents {
  lines: StoredLine[];
  subscriptions: StoredSubscription[];
  /** In upper case. */
  voucherCodes: string[];
  /** Campaigns whose free article the shopper took out. */
  declinedCampaignIds: string[];
  requestedBeans: number;
  /** The branch where the order is collected, while it holds every line. */
  storeId?: string;
  /** What the checkout sent last. */
  checkoutData?: CheckoutData;
  /** The idempotency keys of the latest adds. */
  recentKeys?: string[];
}

export const emptyContents = (): CartContents => ({
  lines: [],
  subscriptions: [],
  voucherCodes: [],
  declinedCampaignIds: [],
  requestedBeans: 0,
});

export const countPieces = ({ lines, subscriptions }: CartContents) =>
  lines.reduce((sum, { quantity }) => sum + quantity, subscriptions.length);

/** How many of an article these subscriptions bring as their machine. */
export const countMachines = (subscriptions: StoredSubscription[], tcm: string) =>
  subscriptions.filter(({ configuration }) =>
    configuration.nonRecurringArticles.some((machine) => machine.tcm === tcm),
  ).length;
