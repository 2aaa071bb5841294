import { productSlug, type Product } from 'cortado-ui/domain';
import type { Catalogue } from '../catalogue/catalogue.js';
import { MAX_PRODUCTS } from '../catalogue/check-catalogue.js';
import { readBoolean } from './cells.js';
import type { Row } from './columns.js';
import { quoted, RowError, ShopifyFileError, unlessSkipped, type SkippedRow } from './problems.js';
import { eachRow } from './read-rows.js';
import { toProduct, type Findings } from './to-product.js';

export interface ShopifyImport {
  catalogue: Catalogue;
  productCount: number;
  variantCount: number;
  /** Variants that are shown but cannot be bought, because their price is empty or zero. */
  unpricedCount: number;
  /** Products that are unpublished, drafts or archived. */
  unpublishedCount: number;
  skippedRows: SkippedRow[];
  /** Descriptions past the limits of rich text. Their products are sold without them. */
  droppedDescriptions: SkippedRow[];
}

/** A handle becomes one segment of the product's address. */
const USABLE_HANDLE = /^[^\s\p{C}./\\?#%][^\s\p{C}/\\?#%]{0,254}$/u;
const HIDDEN_STATUS = /^(draft|archived|unlisted)$/i;

function handleOf({ handle, title }: Row): string {
  if (!handle && title) return productSlug({ title });
  if (!handle) throw new RowError('it has neither a handle nor a title');
  if (!USABLE_HANDLE.test(handle)) {
    throw new RowError(`the handle ${quoted(handle)} cannot stand in an address`);
  }

  return handle;
}

function groupByHandle(text: string, skipped: SkippedRow[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();

  eachRow(text, skipped, (row) => {
    const handle = unlessSkipped(row.line, skipped, () => handleOf(row));
    if (handle === undefined) return;

    const group = groups.get(handle) ?? [];
    group.push(row);
    groups.set(handle, group);

    if (groups.size > MAX_PRODUCTS) {
      throw new ShopifyFileError(
        `a catalogue can hold at most ${MAX_PRODUCTS} products.`,
        row.line,
      );
    }
  });

  return groups;
}

function isPublished({ published, status }: Row): boolean {
  if (status && HIDDEN_STATUS.test(status)) return false;
  if (status && status.toLowerCase() !== 'active') {
    throw new RowError(`the status ${quoted(status)} is none of active, draft and archived`);
  }

  return readBoolean(published, '"published"') ?? true;
}

function nothingToSell(unpublishedCount: number, [first]: SkippedRow[]): ShopifyFileError {
  if (first) {
    return new ShopifyFileError(
      `No product could be read. The first row at fault is on line ${first.line}: ${first.reason}.`,
    );
  }

  return new ShopifyFileError(
    unpublishedCount > 0 ? 'None of the products is published.' : 'The file has no products.',
  );
}

/** The published products of a Shopify product CSV. Throws a `ShopifyFileError` if there are none. */
export function parseShopifyCatalogue(text: string): ShopifyImport {
  const findings: Findings = { stock: {}, skippedRows: [], droppedDescriptions: [] };
  const { stock, skippedRows, droppedDescriptions } = findings;
  const products: Product[] = [];
  let unpublishedCount = 0;

  for (const [handle, rows] of groupByHandle(text, skippedRows)) {
    try {
      const head = rows.find(({ title }) => title);
      if (!head) throw new RowError(`no usable row gives ${quoted(handle)} a title`);
      if (!isPublished(head)) {
        unpublishedCount += 1;
        continue;
      }

      const product = toProduct(handle, head, rows, findings);
      if (product) products.push(product);
    } catch (error) {
      if (!(error instanceof RowError)) throw error;

      for (const { line } of rows) skippedRows.push({ line, reason: error.message });
    }
  }

  skippedRows.sort((a, b) => a.line - b.line);
  if (products.length === 0) throw nothingToSell(unpublishedCount, skippedRows);

  const variants = products.flatMap(({ articles }) => articles);
  return {
    catalogue: { editions: [{ products, ranksCategoriesBySize: true }], stock },
    productCount: products.length,
    variantCount: variants.length,
    unpricedCount: variants.filter(({ price }) => !price).length,
    unpublishedCount,
    skippedRows,
    droppedDescriptions,
  };
}
