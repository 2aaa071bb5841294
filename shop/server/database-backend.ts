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
import type { Backend } from './backend.js';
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

export async function openDatabaseBackend(options: ShopOptions): Promise<Backend> {
  const { dataDirectory, catalogueFile } = options;

  // Read first, so that an unreadable file leaves the stored data untouched.
  const catalogue = await readCatalogue(catalogueFile);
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
        own: { services, cartClient: createCartClient({ ...visitor, baseUrl: `${API_URL}/cart` }) },
      };
    },

    close,
  };
}
