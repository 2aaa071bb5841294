import * as v from 'valibot';
import { assembleCart, sumOfLines } from '../../domain/cart/assemble-cart.js';
import { toCartArticle } from '../../domain/cart/cart-article.js';
import { selectArticle } from '../../domain/catalogue/select-article.js';
import type { Cart, CartArticle } from '../../domain/entities/index.js';
import { id, text, whole } from '../schemas/fields.js';
import type { VendureAdapterOptions } from './options.js';
import { PRODUCT_FIELDS, productFields, variant, variantSelection } from './selections.js';
import { toProduct } from './to-product.js';

const line = v.object({
  id,
  quantity: whole,
  unitPriceWithTax: whole,
  linePriceWithTax: whole,
  proratedUnitPriceWithTax: whole,
  proratedLinePriceWithTax: whole,
  variant,
  origin: v.object({ product: productFields }),
});

const order = v.object({
  code: text,
  currencyCode: text,
  shippingWithTax: whole,
  totalWithTax: whole,
  discounts: v.array(v.object({ description: text })),
  lines: v.array(line),
});

export const activeOrder = ({ customFields }: VendureAdapterOptions) => ({
  document: `{
    result: activeOrder {
      code currencyCode shippingWithTax totalWithTax discounts { description }
      lines {
        id quantity unitPriceWithTax linePriceWithTax
        proratedUnitPriceWithTax proratedLinePriceWithTax
        variant: productVariant ${variantSelection(customFields)}
        origin: productVariant { product { ${PRODUCT_FIELDS} } }
      }
    }
  }`,
  result: v.nullable(order),
});

function toLine(source: v.InferOutput<typeof line>, settings: VendureAdapterOptions): CartArticle {
  // The order's price counts, which may differ from the catalogue's.
  const variants = [{ ...source.variant, priceWithTax: source.unitPriceWithTax }];
  const product = toProduct({ ...source.origin.product, variants }, settings);
  const { price, quantity, ...fields } = toCartArticle(
    product,
    selectArticle(product),
    source.quantity,
  );

  return {
    ...fields,
    uuid: source.id,
    quantity: { ...quantity, maximum: Math.max(quantity.maximum, source.quantity) },
    price: {
      ...price,
      calculatedPrice: source.linePriceWithTax,
      pricePerUnitAfterRebates: source.proratedUnitPriceWithTax,
      sumAfterWebshopRebates: source.proratedLinePriceWithTax,
    },
  };
}

export function toCart(
  source: v.InferOutput<typeof order> | null,
  settings: VendureAdapterOptions,
): Cart {
  if (!source) return assembleCart({ cartIdentifier: '', currency: settings.currency });

  const articles = source.lines.map((entry) => toLine(entry, settings));
  // Vendure's total is what will be paid. Its list of discounts need not add up to it, since each
  // is rounded by itself and those on shipping are already part of the shipping costs.
  const reduction = sumOfLines(articles) + source.shippingWithTax - source.totalWithTax;
  const reasons = source.discounts.map(({ description }) => description).join(', ');

  return assembleCart({
    cartIdentifier: source.code,
    currency: source.currencyCode,
    articles,
    shippingCosts: source.shippingWithTax,
    rebateApplications: reduction > 0 ? [{ amount: reduction, text: reasons }] : [],
    paymentOnDeliveryCosts: Math.max(0, -reduction),
  });
}
