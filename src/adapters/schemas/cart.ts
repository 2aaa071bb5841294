import * as v from 'valibot';
import type * as Domain from '../../domain/entities/index.js';
import { articleType, dateRange, dimensionType, mobileData } from './article.js';
import { each, entity, flag, id, listOf, number, text, whole } from './fields.js';
import { dataSheet, energyInfos } from './media-and-legal.js';
import { subscriptionType } from './subscription.js';

const price = entity<Domain.CartArticlePrice>(
  each(whole, 'calculatedPrice', 'pricePerUnitBeforeRebates'),
  {
    ...each(whole, 'calculatedOriginalPrice', 'pricePerUnitAfterRebates'),
    ...each(whole, 'sumAfterWebshopRebates', 'bestPriceAmount'),
    ...each(number, 'bestPriceDifferencePercentage', 'vat1Ratio'),
    basePrice: v.object({ price: whole, label: text }),
    isPricePromotional: flag,
    mobileProductData: mobileData,
  },
);

export const quantityStatus = entity<Domain.QuantityStatus>(
  { limitType: text, limit: whole },
  { addedQuantity: whole },
);

const categoryPath = entity<NonNullable<Domain.CartArticle['assortmentCategoryPaths']>[number]>(
  {},
  each(text, 'level1', 'level2', 'level3', 'level4', 'level5'),
);

// Unlike a product's lists, a cart's are whole or an error: nobody should pay for a hidden line.
const lines = v.array(
  entity<Domain.CartArticle>(
    {
      ...each(id, 'uuid', 'tcm', 'productId', 'articleId'),
      ...each(text, 'title', 'productTitle'),
      quantity: v.object(each(whole, 'quantity', 'minimum', 'maximum')),
      dimensions: listOf(v.object({ dimensionType, name: text, value: text })),
      price,
    },
    {
      ...each(
        text,
        'subtitle',
        'brand',
        'imageUrl',
        'productUrl',
        'trackingName',
        'commodityGroup',
      ),
      ...each(id, 'campaignId', 'tdOrderNumber', 'sourceProductId'),
      ...each(flag, 'isShipper', 'isBulky', 'isFromExternalWarehouse', 'rebatable'),
      ...each(flag, 'takeBackElectronicDevicePossible', 'takeBackElectronicDeviceSelected'),
      ...each(flag, 'freeShipping', 'onlineExclusive'),
      quantityStatus,
      productType: articleType,
      availability: v.picklist(['available', 'shortage', 'notavailable']),
      energyEfficiencyInfos: energyInfos,
      productDataSheet: dataSheet,
      assortmentCategoryPaths: listOf(categoryPath),
    },
  ),
);

const subscriptions = v.array(
  entity<Domain.CartSubscription>(
    {
      ...each(id, 'subscriptionConfigurationId', 'subscriptionMasterDataId'),
      ...each(whole, 'minimumNumberOfDeliveries', 'recurringPrice', 'nonRecurringPrice'),
      ...each(lines, 'recurringArticles', 'nonRecurringArticles'),
      subscriptionType,
      recurringIntervalDuration: v.object({
        intervalUnit: v.picklist(['DAY', 'WEEK', 'MONTH']),
        intervalDuration: whole,
      }),
    },
    {
      giftSubscriptionInformation: entity<Domain.GiftSubscriptionInformation>(
        {},
        {
          ...each(text, 'startAt', 'startDate', 'email', 'greetingText'),
          numberOfDeliveries: whole,
        },
      ),
      firstDeliveryInterval: dateRange,
    },
  ),
);

const redemptions = v.array(v.object({ cardNumber: id, redeemedAmount: whole }));

const rebates = v.array(
  entity<Domain.RebateApplication>(
    { amount: whole, text },
    each(text, 'campaignId', 'campaignName', 'voucherCode', 'displayRebateValue', 'effectType'),
  ),
);

export const cart = entity<Domain.Cart>(
  {
    ...each(text, 'cartIdentifier', 'currency'),
    ...each(whole, 'numberOfArticles', 'installmentSurcharge', 'totalSumArticles', 'totalSum'),
    ...each(whole, 'totalSumSubscriptionsNonRecurring', 'totalSumSubscriptionsRecurring'),
    ...each(lines, 'articles', 'defectiveArticles', 'freeArticles'),
    ...each(lines, 'giftCards', 'defectiveGiftCards'),
    ...each(subscriptions, 'subscriptions', 'defectiveSubscriptions'),
    totalSumRebates: whole,
    giftCardRedemptions: redemptions,
    rebateApplications: rebates,
    cartConfig: v.object(
      each(flag, 'isPaypalExpressPossible', 'isGiftCardRedemptionAllowed', 'isPaymentOnPickup'),
    ),
    priceSummary: v.object({
      ...each(whole, 'totalSumGaUnrebated', 'totalSumSubscriptions', 'cartFinalSum'),
      ...each(whole, 'shippingCosts', 'paymentOnDeliveryCosts', 'totalRedeemedLoyaltyBeans'),
      ...each(whole, 'totalRedeemedWsacDiscounts', 'totalRedeemedNonWsacDiscounts'),
      totalGiftcardRedemptions: whole,
      redeemedWsacDiscounts: v.array(v.object({ wsac: text, discount: whole })),
      redeemedNonWsacDiscounts: v.array(v.object({ discountName: text, discountAmount: whole })),
      giftcardRedemptions: redemptions,
    }),
  },
  { deliveryInterval: dateRange, affiliateNumber: id },
);

export const additionalCartInfo = entity<Domain.AdditionalCartInfo>(
  {
    ...each(lines, 'articles', 'subscriptionArticles', 'giftcards', 'freeArticles'),
    loyaltyBeanData: entity<Domain.LoyaltyBeanData>(
      {
        ...each(flag, 'possibleForUser', 'activated'),
        ...each(number, 'increment', 'valueOfALoyaltyBean', 'minimum', 'maximum', 'ownedByUser'),
        ...each(whole, 'requestedAmount', 'redeemedAmount', 'redeemedValue'),
      },
      { deactivatedUntilDate: text },
    ),
    rebateUsage: rebates,
    isPaypalExpressPossible: flag,
    priceAdditionalInfo: entity<Domain.AdditionalCartInfo['priceAdditionalInfo']>(
      {},
      each(whole, 'freeShippingFrom', 'missingForFreeShipping'),
    ),
  },
  {},
);
