import { getConnInfo } from '@hono/node-server/conninfo';
import { withQuery, type QuantityStatus } from 'cortado-ui/domain';
import { definePage, textField } from '../../server/page.js';
import { hasBuyableLines } from './cart-lines.js';
import { changeCart } from './change-cart.js';
import { refusalTexts } from './refusal-texts.js';
import { texts } from './texts.js';

/** Why a form was refused, and which one it was. */
export interface CartFeedback {
  intent: string;
  tcm: string;
  problem: string | QuantityStatus;
  /** What was typed, to be shown again. Never a PIN. */
  typed: string;
}

export const route = definePage({
  path: '/cart',
  texts,

  async load({ adapter, own, settings, storefront, texts: { title } }) {
    const cart = await adapter.cart.getCart();
    const extras = hasBuyableLines(cart) ? await own?.cartClient.getCartForCheckout() : undefined;
    const handOver = {
      cart: cart.cartIdentifier,
      site: storefront.site.id,
      language: storefront.languageCode,
    };

    return {
      title,
      data: {
        cart,
        beans: extras?.additionalCartInfo.loyaltyBeanData,
        missingForFreeShipping:
          extras?.additionalCartInfo.priceAdditionalInfo.missingForFreeShipping,
        checkoutUrl: settings.checkoutUrl && withQuery(settings.checkoutUrl, handOver),
        failureText: refusalTexts[storefront.languageCode].FAILED,
      },
    };
  },

  async submit({ context, adapter, own, paths, storefront }, form) {
    const field = (name: string) => textField(form, name).trim();
    const originalAddress = getConnInfo(context).remote.address ?? 'unknown';

    const refusal = await changeCart({
      adapter,
      cartClient: own?.cartClient,
      field,
      originalAddress,
    });
    if (!refusal) return { redirectTo: paths.cart };

    const feedback: CartFeedback = {
      intent: field('intent'),
      tcm: field('tcm'),
      problem:
        typeof refusal === 'string' ? refusalTexts[storefront.languageCode][refusal] : refusal,
      typed: field('code') || field('cardNumber'),
    };
    return { feedback, status: refusal === 'TOO_MANY_ATTEMPTS' ? 429 : 400 };
  },
});
