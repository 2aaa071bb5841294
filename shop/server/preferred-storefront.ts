import type { Context } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import { defaultStorefront, storefronts, type Storefront } from './storefronts.js';

/** The storefront for the first of the browser's languages that the shop speaks. */
export function preferredStorefront(context: Context): Storefront {
  const wanted = parseAccept(context.req.header('Accept-Language') ?? '').filter(({ q }) => q > 0);

  for (const { type } of wanted) {
    const tag = type.toLowerCase();
    const match =
      storefronts.find(({ locale }) => locale.toLowerCase() === tag) ??
      storefronts.find(({ languageCode }) => languageCode === tag.split('-')[0]);

    if (match) return match;
  }

  return defaultStorefront;
}
