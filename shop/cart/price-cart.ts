import {
  assembleCart,
  type AdditionalCartInfo,
  type Cart,
  type CartSubscription,
  type GiftCardRedemption,
  type LoyaltyBeanData,
} from 'cortado-ui/domain';
import type { CartFacts } from './cart-facts.js';
import {
  deliveryInterval,
  freeArticles,
  priceLines,
  sortSubscriptions,
  type PricedLine,
} from './priced-lines.js';
import { applyRebates, sum } from './rebates.js';
import { BEAN_INCREMENT, shopTerms } from './shop-terms.js';

export interface PricedCart {
  cart: Cart;
  additionalCartInfo: AdditionalCartInfo;
}

const articlesOf = (subscription: CartSubscription) => [
  ...subscription.nonRecurringArticles,
  ...subscription.recurringArticles,
];

/** An order is collected whole or delivered whole, and a subscription is always delivered. */
function collectingBranch(
  goods: PricedLine[],
  subscriptions: CartSubscription[],
  { branch }: CartFacts,
) {
  const physical = goods.filter(({ article }) => !article.isShippedDigitally);
  const isOnShelf = ({ line }: PricedLine) =>
    line.quantity.quantity <= (branch?.pieces.get(line.tcm) ?? 0);

  return subscriptions.length === 0 && physical.length > 0 && physical.every(isOnShelf)
    ? branch?.id
    : undefined;
}

/** A subscription's first delivery is charged, and counts towards free shipping, like any goods. */
function shippingOf(goods: PricedLine[], subscriptions: CartSubscription[], { market }: CartFacts) {
  const { shippingCosts, freeShippingFrom, shipperSurcharge } = shopTerms(market.site.currency);
  const charged = [
    ...goods
      .filter(({ article, line }) => !article.isShippedDigitally && !line.freeShipping)
      .map(({ line }) => line),
    ...subscriptions.flatMap(articlesOf),
  ];
  const orderValue = sum([
    ...goods.map(({ line }) => line.price.calculatedPrice),
    ...subscriptions.map((entry) => entry.recurringPrice + entry.nonRecurringPrice),
  ]);
  const needsParcel = charged.some(({ isShipper }) => !isShipper);
  const missingForFreeShipping = needsParcel ? Math.max(0, freeShippingFrom - orderValue) : 0;

  return {
    shippingCosts:
      (missingForFreeShipping > 0 ? shippingCosts : 0) +
      (charged.some(({ isShipper }) => isShipper) ? shipperSurcharge : 0),
    priceAdditionalInfo: { freeShippingFrom, missingForFreeShipping },
  };
}

/** Beans pay for goods only, after their discounts. */
function beanData(
  { beans, contents, market, shopper }: CartFacts,
  payable: number,
): LoyaltyBeanData {
  const { valueOfALoyaltyBean } = shopTerms(market.site.currency);
  const isCardCustomer = shopper.cardStatus === 'ACTIVE';
  const usable = isCardCustomer ? Math.min(beans.free, payable / valueOfALoyaltyBean) : 0;
  const maximum = BEAN_INCREMENT * Math.floor(usable / BEAN_INCREMENT);
  const redeemedAmount = Math.min(contents.requestedBeans, maximum);

  return {
    possibleForUser: isCardCustomer && shopper.isLoggedIn,
    activated: isCardCustomer,
    increment: BEAN_INCREMENT,
    valueOfALoyaltyBean,
    minimum: BEAN_INCREMENT,
    maximum,
    ownedByUser: beans.owned,
    requestedAmount: contents.requestedBeans,
    redeemedAmount,
    redeemedValue: redeemedAmount * valueOfALoyaltyBean,
  };
}

function redeem({ giftCards }: CartFacts, payable: number): GiftCardRedemption[] {
  let open = payable;

  return giftCards.map(({ number, balance }) => {
    const redeemedAmount = Math.min(balance, open);
    open -= redeemedAmount;
    return { cardNumber: number, redeemedAmount };
  });
}

/** Works out a cart in this order: campaigns and vouchers, beans, shipping, gift cards. */
export function priceCart(facts: CartFacts): PricedCart {
  const { market, today, checkoutData } = facts;
  const { goods, ...otherLines } = priceLines(facts);
  const articles = goods.map(({ line }) => line);
  const rebateApplications = applyRebates(facts.campaigns, goods, market, today);
  const loyaltyBeanData = beanData(
    facts,
    sum(articles.map(({ price }) => price.sumAfterWebshopRebates ?? 0)),
  );
  const { subscriptions, defectiveSubscriptions } = sortSubscriptions(facts);
  const affiliateNumber = collectingBranch(goods, subscriptions, facts);
  const { shippingCosts, priceAdditionalInfo } = shippingOf(
    affiliateNumber ? [] : goods,
    subscriptions,
    facts,
  );
  const paysOnDelivery =
    checkoutData.selectedPaymentMethod === 'CASH_ON_DELIVERY' &&
    goods.length + subscriptions.length > 0;

  const contents = {
    cartIdentifier: facts.id,
    currency: market.site.currency,
    articles,
    ...otherLines,
    subscriptions,
    defectiveSubscriptions,
    freeArticles: freeArticles(facts, goods),
    rebateApplications,
    loyaltyBeansValue: loyaltyBeanData.redeemedValue,
    shippingCosts,
    paymentOnDeliveryCosts: paysOnDelivery
      ? shopTerms(market.site.currency).paymentOnDeliveryCosts
      : 0,
    deliveryInterval: deliveryInterval(goods, today),
    affiliateNumber,
  };
  // A gift card never pays for another.
  const payable = assembleCart({ ...contents, giftCards: [] }).totalSum;
  const cart = assembleCart({ ...contents, giftCardRedemptions: redeem(facts, payable) });

  return {
    cart,
    additionalCartInfo: {
      articles,
      subscriptionArticles: cart.subscriptions.flatMap(articlesOf),
      giftcards: cart.giftCards,
      freeArticles: cart.freeArticles,
      loyaltyBeanData,
      rebateUsage: rebateApplications,
      isPaypalExpressPossible: cart.cartConfig.isPaypalExpressPossible,
      priceAdditionalInfo,
    },
  };
}
