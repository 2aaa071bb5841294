import type { Catalogue } from '../catalogue/catalogue.js';
import { importCatalogue } from '../catalogue/import-catalogue.js';
import { openDatabase } from '../database/database.js';
import { createApi } from './api.js';
import { createBackend } from './backend.js';

interface ShopOptions {
  dataDirectory: string;
  catalogue: Catalogue;
  now?: () => Date;
}

/** Opens the database, stores the catalogue if it has changed, and gives the API on top of both. */
export async function openShop({ dataDirectory, catalogue, now }: ShopOptions) {
  const database = await openDatabase(dataDirectory);

  try {
    await importCatalogue(database, catalogue);
  } catch (error) {
    database.close();
    throw error;
  }

  const services = createBackend(database, now);
  return { api: createApi(services), services, close: () => database.close() };
}
