import {
  assembleCart,
  type AdditionalCartInfo,
  type Cart,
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

function shippingOf(goods: PricedLine[], { market, storeId }: CartFacts) {
  const { shippingCosts, freeShippingFrom, shipperSurcharge } = shopTerms(market.site.currency);
  const charged = goods.filter(
    ({ article, line }) => !article.isShippedDigitally && !line.freeShipping,
  );
  const needsParcel = charged.some(
    ({ article }) =>
      !article.shipper && (!storeId || article.bulky || article.isExternalDistributor),
  );
  const missing = freeShippingFrom - sum(goods.map(({ line }) => line.price.calculatedPrice));
  const missingForFreeShipping = needsParcel ? Math.max(0, missing) : 0;

  return {
    shippingCosts:
      (missingForFreeShipping > 0 ? shippingCosts : 0) +
      (charged.some(({ article }) => article.shipper) ? shipperSurcharge : 0),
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
  const { shippingCosts, priceAdditionalInfo } = shippingOf(goods, facts);
  const paysOnDelivery =
    checkoutData.selectedPaymentMethod === 'CASH_ON_DELIVERY' && goods.length > 0;

  const contents = {
    cartIdentifier: facts.id,
    currency: market.site.currency,
    articles,
    ...otherLines,
    ...sortSubscriptions(facts),
    freeArticles: freeArticles(facts, goods),
    rebateApplications,
    loyaltyBeansValue: loyaltyBeanData.redeemedValue,
    shippingCosts,
    paymentOnDeliveryCosts: paysOnDelivery
      ? shopTerms(market.site.currency).paymentOnDeliveryCosts
      : 0,
    deliveryInterval: deliveryInterval(goods, today),
    affiliateNumber: facts.storeId,
  };
  // A gift card never pays for another.
  const payable = assembleCart({ ...contents, giftCards: [] }).totalSum;
  const cart = assembleCart({ ...contents, giftCardRedemptions: redeem(facts, payable) });

  return {
    cart,
    additionalCartInfo: {
      articles,
      subscriptionArticles: cart.subscriptions.flatMap((subscription) => [
        ...subscription.nonRecurringArticles,
        ...subscription.recurringArticles,
      ]),
      giftcards: cart.giftCards,
      freeArticles: cart.freeArticles,
      loyaltyBeanData,
      rebateUsage: rebateApplications,
      isPaypalExpressPossible: cart.cartConfig.isPaypalExpressPossible,
      priceAdditionalInfo,
    },
  };
}
