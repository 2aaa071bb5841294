import { readFile, stat } from 'node:fs/promises';
import { MAX_FILE_MEGABYTES } from './limits.js';
import { parseShopifyCatalogue, type ShopifyImport } from './parse-catalogue.js';
import { ShopifyFileError } from './problems.js';

function refuseUnreadable(error: NodeJS.ErrnoException): never {
  throw new ShopifyFileError(
    error.code === 'ENOENT'
      ? 'There is no such file.'
      : `The file cannot be opened (${error.code}).`,
  );
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ShopifyFileError(
      'The file is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8".',
    );
  }
}

/** Reads a merchant's Shopify product CSV. Throws a `ShopifyFileError` that names the cause. */
export async function readShopifyCatalogue(file: string): Promise<ShopifyImport> {
  const entry = await stat(file).catch(refuseUnreadable);
  if (!entry.isFile()) throw new ShopifyFileError('This is not a file.');
  if (entry.size > MAX_FILE_MEGABYTES * 1e6) {
    throw new ShopifyFileError(`The file is larger than the limit of ${MAX_FILE_MEGABYTES} MB.`);
  }

  return parseShopifyCatalogue(decode(await readFile(file).catch(refuseUnreadable)));
}
