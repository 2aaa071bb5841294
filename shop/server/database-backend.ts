import { createCartClient, createRestAdapter } from 'cortado-ui/adapters/rest';
import { Hono, type Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { join } from 'node:path';
import { setTokenCookie, TOKEN_COOKIE } from '../accounts/cookies.js';
import { createApi } from '../api/api.js';
import { createBackend } from '../api/backend.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { importCatalogue } from '../catalogue/import-catalogue.js';
import { openDatabase } from '../database/database.js';
import { createImageRoutes } from '../images/index.js';
import { sampleCatalogue } from '../sample/catalogue.js';
import { describeImport, readShopifyCatalogue } from '../shopify/index.js';
import type { Backend } from './backend.js';
import { repositoryPath } from './repository-path.js';
import type { ShopOptions } from './settings.js';
import type { Storefront } from './storefronts.js';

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
  const database = await openDatabase(
    dataDirectory,
    repositoryPath('shop/database/migrations'),
  ).catch((error: Error) => {
    throw new Error(`The database in ${dataDirectory} cannot be opened: ${error.message}`);
  });
  await importCatalogue(database, catalogue);

  const services = createBackend(database);
  const api = createApi(services);
  const images = createImageRoutes({
    sourceDirectory: repositoryPath('shop/sample/pictures'),
    cacheDirectory: join(dataDirectory, 'images'),
  });

  const connection = (context: Context, { site, languageCode }: Storefront) => ({
    site: site.id,
    language: languageCode,
    token: getCookie(context, TOKEN_COOKIE),
    headers: { Cookie: context.req.header('Cookie') ?? '' },
    fetch: async (url: RequestInfo | URL, init?: RequestInit) =>
      api.request(url, init, context.env),
  });

  return {
    kind: 'database',
    routes: new Hono().route('/', api).route('/', images),
    adapterFor: (context, storefront) =>
      createRestAdapter({
        ...connection(context, storefront),
        baseUrl: API_URL,
        onToken: (token) => setTokenCookie(context, token),
      }),
    ownFor: (context, storefront) => ({
      services,
      cartClient: createCartClient({
        ...connection(context, storefront),
        baseUrl: `${API_URL}/cart`,
      }),
    }),
    close: () => database.close(),
  };
}
