import { availabilityStatus, maxQuantity } from '../catalogue/availability.js';
import { chooseRendition, imageWidths, mainImage } from '../catalogue/images.js';
import { resolveArticle } from '../catalogue/resolve-article.js';
import type { Article, CartArticle, CartArticlePrice, Product } from '../entities/index.js';
import { commonPriceModel } from '../pricing/price-model.js';

/** The most of one article that a cart holds where the article names no maximum. */
export const DEFAULT_MAX_QUANTITY = 10;

export const maxCartQuantity = (article: Article) => maxQuantity(article) ?? DEFAULT_MAX_QUANTITY;

function linePrice(article: Article, quantity: number) {
  const { price, basePriceInfo } = article;
  const model = commonPriceModel(article);
  const unit = price?.amount ?? 0;

  return {
    calculatedPrice: unit * quantity,
    calculatedOriginalPrice: model?.previousPrice && model.previousPrice * quantity,
    pricePerUnitBeforeRebates: unit,
    pricePerUnitAfterRebates: unit,
    sumAfterWebshopRebates: unit * quantity,
    basePrice: basePriceInfo && { price: basePriceInfo.amount, label: basePriceInfo.label },
    isPricePromotional: price?.isPromotionPrice,
    bestPriceAmount: model?.bestPriceAmount,
    bestPriceDifferencePercentage: model?.bestPriceDifferencePercentage,
    mobileProductData: model?.mobileProductData,
  } satisfies CartArticlePrice;
}

/** A line of a cart, at the catalogue's price. */
export function toCartArticle(product: Product, source: Article, quantity: number): CartArticle {
  const article = resolveArticle(product, source);
  const image = article.shoppingBasketImage ?? mainImage(article.galleryImages);

  return {
    uuid: article.tcm,
    tcm: article.tcm,
    productId: product.id,
    articleId: article.id,
    title: article.title,
    subtitle: article.subtitle,
    productTitle: product.title,
    productType: article.productType,
    brand: product.brandName,
    quantity: { quantity, minimum: 1, maximum: maxCartQuantity(article) },
    dimensions: (article.dimensions ?? []).map(({ index, dimensionType, value }) => ({
      dimensionType,
      name: product.dimensions?.find((dimension) => dimension.index === index)?.name ?? '',
      value: value.text,
    })),
    price: linePrice(article, quantity),
    availability: availabilityStatus(article),
    imageUrl: image && chooseRendition(image, imageWidths.tile),
    energyEfficiencyInfos: article.features?.energyEfficiencyInfo,
    productDataSheet: article.documents?.[0],
    isShipper: article.shipper,
    isBulky: article.bulky,
    isFromExternalWarehouse: article.isExternalDistributor,
    takeBackElectronicDevicePossible: article.isReturnableElectronicGood,
    freeShipping: article.freeShipping || article.shippingCosts === 0,
    tdOrderNumber: article.tdOrderNumber,
    onlineExclusive: article.onlineExclusive,
  };
}
