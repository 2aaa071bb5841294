import { createCartClient, createRestAdapter } from 'cortado-ui/adapters/rest';
import { Hono } from 'hono';
import { getCookie } from 'hono/cookie';
import { join } from 'node:path';
import { setTokenCookie, TOKEN_COOKIE } from '../accounts/cookies.js';
import { openShop } from '../api/open-shop.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { createImageRoutes } from '../images/index.js';
import { sampleCatalogue } from '../sample/catalogue.js';
import { describeImport, readShopifyCatalogue } from '../shopify/index.js';
import type { Backend, Offer } from './backend.js';
import { repositoryPath } from './repository-path.js';
import type { ShopOptions } from './settings.js';

// Calls never leave the process, so the host only has to make the address absolute.
const API_URL = 'http://shop.invalid/api';

async function readCatalogue(file: string | undefined): Promise<Catalogue> {
  if (!file) return sampleCatalogue();

  const result = await readShopifyCatalogue(file);
  console.log(describeImport(result));
  return result.catalogue;
}

function offersIn({ stores = [], editions }: Catalogue): Offer[] {
  const offers: Offer[] = [];
  if (stores.length > 0) offers.push('stores');
  if (editions.some(({ products }) => products.some(({ subscription }) => subscription)))
    offers.push('subscriptions');
  if (editions.some(({ reviews = {} }) => Object.keys(reviews).length > 0)) offers.push('reviews');

  return offers;
}

/** Reads the catalogue first, so that an unreadable file leaves the stored data untouched. */
export const openDatabaseBackend = async ({ catalogueFile, dataDirectory }: ShopOptions) =>
  backendFor(await readCatalogue(catalogueFile), dataDirectory);

export async function backendFor(catalogue: Catalogue, dataDirectory: string): Promise<Backend> {
  const offers = offersIn(catalogue);
  const { api, services, close } = await openShop({ dataDirectory, catalogue });
  const images = createImageRoutes({
    sourceDirectory: repositoryPath('shop/sample/pictures'),
    cacheDirectory: join(dataDirectory, 'images'),
  });

  return {
    kind: 'database',
    routes: new Hono().route('/', api).route('/', images),

    connect(context, { site, languageCode }) {
      const visitor = {
        site: site.id,
        language: languageCode,
        token: getCookie(context, TOKEN_COOKIE),
        headers: { Cookie: context.req.header('Cookie') ?? '' },
        fetch: async (url: RequestInfo | URL, init?: RequestInit) =>
          api.request(url, init, context.env),
      };
      const onToken = (token: string) => setTokenCookie(context, token);

      return {
        adapter: createRestAdapter({ ...visitor, baseUrl: API_URL, onToken }),
        own: {
          services,
          offers,
          cartClient: createCartClient({ ...visitor, baseUrl: `${API_URL}/cart` }),
        },
      };
    },

    close,
  };
}
