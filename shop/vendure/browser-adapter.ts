import type { ShopAdapter } from 'cortado-ui/adapters';
import { createVendureAdapter, type VendureCustomFields } from 'cortado-ui/adapters/vendure';
import type { Site } from 'cortado-ui/sites';
import { PROXY_PATH } from './proxy-path.js';

/** Without the session capability: the shop has no sign-in page for Vendure. */
export function createBrowserAdapter(site: Site, customFields?: VendureCustomFields): ShopAdapter {
  const { catalogue, cart } = createVendureAdapter({
    url: PROXY_PATH,
    tokenMethod: 'cookie',
    currency: site.currency,
    language: site.language.code,
    customFields,
  });

  return { catalogue, cart };
}
