import type { BeanType } from './coffee.js';

export type SubscriptionType = 'COFFEE' | 'MACHINE';

export interface DeliveryInterval {
  value: number;
  unit: 'day' | 'week' | 'month';
  /** An ISO 8601 duration, such as `P6W`. Identifies the interval. */
  asIso: string;
}

export interface SubscriptionArticle {
  tcm: string;
  quantity: number;
}

export interface SubscriptionPackage {
  id: string;
  title: string;
  imageUrl?: string;
  beanType?: BeanType;
  available: boolean;
  popularChoice?: boolean;
  /** Of one delivery. */
  prices: {
    /** Without a subscription and without any current reduction. */
    regularPrice: { amount: number };
    /** In the subscription. */
    discountedPrice: { amount: number };
    /** Without a subscription, today. */
    currentSellingPrice?: { amount: number };
    discountedBasePrice?: { amount: number; label?: string };
    discountPercentage?: number;
  };
  /** Cups a day that the package gives at each interval. */
  cupsPerDeliveryInterval?: { asIso: string; cups: number }[];
  /** What each delivery holds. */
  recurringArticles: SubscriptionArticle[];
}

export interface FaqEntry {
  question: string;
  /** Rich text. */
  answer: string;
}

export interface SubscriptionOffer {
  subscriptionType: SubscriptionType;
  subscriptionMasterDataId: string;
  packages: SubscriptionPackage[];
  deliveryIntervals: DeliveryInterval[];
  minimumNumberOfDeliveries?: number;
  /** What the machine costs, once, with a machine subscription. */
  machinePrice?: { amount: number };
  faq?: FaqEntry[];
}

/** What the configurator backend turns into a subscription. */
export interface SubscriptionConfiguration {
  subscriptionMasterDataId: string;
  nonRecurringArticles: SubscriptionArticle[];
  recurringArticles: SubscriptionArticle[];
  deliveryInterval: { intervalUnit: 'DAY' | 'WEEK' | 'MONTH'; intervalDuration: number };
  isGift: false;
}
