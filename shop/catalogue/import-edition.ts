import type { ProductSort } from 'cortado-ui/adapters';
import { mostAvailable, productSlug, type Product } from 'cortado-ui/domain';
import { sql } from 'drizzle-orm';
import * as tables from '../database/catalogue-tables.js';
import type { Queries } from '../database/database.js';
import { insertAll } from '../database/insert-all.js';
import type { Catalogue, Edition } from './catalogue.js';

/** The lowest price at which the product is on offer. */
function listedPrice({ articles }: Product): number | undefined {
  const byPrice = articles
    .filter(({ price }) => price?.amount)
    .toSorted((a, b) => (a.price?.amount ?? 0) - (b.price?.amount ?? 0));

  return mostAvailable(byPrice)?.price?.amount;
}

function sortings(products: Product[], language = 'en'): [ProductSort, Product[]][] {
  const collator = new Intl.Collator(language, { numeric: true });
  const prices = new Map(products.map((product) => [product, listedPrice(product)]));
  // A product without a price comes last in both directions.
  const byPrice = (direction: number) => {
    const rank = (product: Product) =>
      direction * (prices.get(product) ?? direction * Number.MAX_SAFE_INTEGER);
    return products.toSorted((a, b) => rank(a) - rank(b));
  };

  return [
    ['FEATURED', products],
    ['PRICE_ASC', byPrice(1)],
    ['PRICE_DESC', byPrice(-1)],
    ['TITLE', products.toSorted((a, b) => collator.compare(a.title, b.title))],
  ];
}

const categoryIdsOf = ({ categories = [] }: Product) =>
  new Set(['', ...categories.map(({ id }) => id)]);

function categoryRows(edition: number, { products, ranksCategoriesBySize }: Edition) {
  const rows = new Map<string, typeof tables.categories.$inferInsert>();

  for (const product of products) {
    for (const id of categoryIdsOf(product)) {
      const title = product.categories?.find((category) => category.id === id)?.title ?? '';
      const row = rows.get(id) ?? { edition, id, title, total: 0 };
      rows.set(id, row);
      row.total += 1;
      if (product.categories?.[0]?.id === id) row.position ??= rows.size;
    }
  }

  if (ranksCategoriesBySize) {
    const bySize = [...rows.values()].toSorted((a, b) => b.total - a.total);
    for (const [rank, row] of bySize.entries()) row.position &&= rank + 1;
  }

  return [...rows.values()];
}

async function insertListings(transaction: Queries, id: number, { products, language }: Edition) {
  for (const [sort, sorted] of sortings(products, language)) {
    const listings = new Map<string, string[]>();

    for (const product of sorted) {
      for (const categoryId of categoryIdsOf(product)) {
        const productIds = listings.get(categoryId) ?? [];
        listings.set(categoryId, productIds);
        productIds.push(product.id);
      }
    }

    // SQLite unpacks the lists itself, which is many times faster than a parameter for each cell.
    await transaction.run(sql`
      insert into listings (edition, category_id, sort, position, product_id)
      select ${id}, listing.key, ${sort}, entry.key, entry.value
      from json_each(${JSON.stringify(Object.fromEntries(listings))}) as listing,
        json_each(listing.value) as entry
    `);
  }
}

export async function importEdition(
  transaction: Queries,
  id: number,
  edition: Edition,
  stock: Catalogue['stock'] = {},
): Promise<void> {
  const { site = '', language = '', products, reviews = {} } = edition;

  await transaction.insert(tables.editions).values({ id, site, language });
  await insertAll(
    transaction,
    tables.products,
    products.map((product) => ({
      edition: id,
      id: product.id,
      title: product.title,
      slug: productSlug(product),
      subscriptionId: product.subscription?.subscriptionMasterDataId,
      subscriptionType: product.subscription?.subscriptionType,
      document: product,
    })),
  );
  await insertAll(
    transaction,
    tables.articles,
    products.flatMap((product) =>
      product.articles.map(({ tcm }) => ({
        edition: id,
        tcm,
        productId: product.id,
        stock: Object.hasOwn(stock, tcm) ? stock[tcm] : null,
      })),
    ),
  );
  await insertAll(transaction, tables.categories, categoryRows(id, edition));
  await insertListings(transaction, id, edition);
  await insertAll(
    transaction,
    tables.reviews,
    Object.entries(reviews).flatMap(([productId, ofProduct]) =>
      ofProduct.map((review) => ({
        edition: id,
        productId,
        tcm: review.tcmArticleNumber,
        crmGroupId: review.crmGroupId,
        likes: review.likesCount,
        document: review,
      })),
    ),
  );
}
