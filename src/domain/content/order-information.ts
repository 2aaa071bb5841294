import type { Article, DeliveryTarget, SiteRules } from '../entities/index.js';
import { countries, filledGroups, isFilled, namedFacts } from './facts.js';

function shippingMethod({ shipper, bulky, deliveryInfo }: Article) {
  const parcelType = deliveryInfo?.parcelType;
  if (shipper || parcelType === 'SHIPPER') return 'byShipper';
  if (bulky || parcelType === 'BULKY_PARCEL') return 'asBulkyParcel';

  return parcelType === 'REGULAR_PARCEL' ? 'asParcel' : undefined;
}

function returnMethod(article: Article, rules: SiteRules) {
  if (shippingMethod(article) === 'byShipper') {
    return rules.showsReturnInfoForShipper ? 'returnByShipper' : undefined;
  }

  return rules.showsReturnInfoForParcel ? 'returnAsParcel' : undefined;
}

const phrase = <const Phrase extends string>(name: Phrase | undefined) => name && { phrase: name };

/** Where and how the article is delivered, ordered and returned. Empty for a digital one. */
export function orderInformation(article: Article, rules: SiteRules) {
  if (article.isShippedDigitally) return [];

  const { deliveryTargets, crossBorderCountries, externalDeliveryService } =
    article.deliveryInfo ?? {};
  const reaches = (target: DeliveryTarget) => {
    const state = deliveryTargets?.[target];

    return !state || state === 'NOT_VISIBLE' ? undefined : state === 'AVAILABLE';
  };
  const crossesBorders = (deliveryTargets?.deliverableCrossBorder ?? 'AVAILABLE') === 'AVAILABLE';
  const hasOrderNumber = rules.showsOrderNumber && isFilled(article.tdOrderNumber);

  return filledGroups([
    {
      name: 'delivery',
      facts: namedFacts({
        deliverableToBillingAddress: reaches('deliverableToBillingAddress'),
        deliverableToDifferingAddress: reaches('deliverableToDifferingAddress'),
        deliverableByParcelPickup: reaches('deliverableByParcelPickup'),
        deliverableAsAffiliateOrder: reaches('deliverableAsAffiliateOrder'),
        deliverableCrossBorder: reaches('deliverableCrossBorder'),
        crossBorderCountries: crossesBorders ? countries(crossBorderCountries) : undefined,
      }),
    },
    {
      name: 'order',
      facts: namedFacts({
        orderNumber: hasOrderNumber ? article.tdOrderNumber : undefined,
        articleNumber: hasOrderNumber ? undefined : article.tcm,
        externalArticleNumber: article.externalArticleNumber,
        onlineExclusive: article.onlineExclusive || undefined,
        shippingMethod: phrase(shippingMethod(article)),
        deliveryService: externalDeliveryService,
        returns: phrase(returnMethod(article, rules)),
        oldDevice: phrase(article.isReturnableElectronicGood ? 'oldDeviceTakenBack' : undefined),
      }),
    },
  ]);
}
