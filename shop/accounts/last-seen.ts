import type { Product } from 'cortado-ui/domain';
import { eq } from 'drizzle-orm';
import type { Market } from '../catalogue/market.js';
import { findProducts, getProduct } from '../catalogue/products.js';
import { tileFields } from '../catalogue/tile-fields.js';
import type { Database, Queries } from '../database/database.js';
import { lastSeen } from '../database/shopper-tables.js';
import type { Visitor } from './visitor.js';

const KEPT = 20;

async function seenBeside(queries: Queries, owner: string, productId?: string) {
  const [row] = await queries.select().from(lastSeen).where(eq(lastSeen.owner, owner));

  return (row?.productIds ?? []).filter((id) => id !== productId).slice(0, KEPT);
}

const store = (queries: Queries, owner: string, productIds: string[]) =>
  queries
    .insert(lastSeen)
    .values({ owner, productIds })
    .onConflictDoUpdate({ target: lastSeen.owner, set: { productIds } });

export const recordSeen = (database: Database, market: Market, visitor: Visitor, id: string) =>
  database.write(async (queries) => {
    await getProduct(queries, market, id);

    await store(queries, visitor.owner, [id, ...(await seenBeside(queries, visitor.owner, id))]);
  });

/** Puts what a guest has seen before what the account had. */
export async function adoptSeen(queries: Queries, owner: string, guestId: string) {
  const seen = [...(await seenBeside(queries, guestId)), ...(await seenBeside(queries, owner))];

  await store(queries, owner, [...new Set(seen)].slice(0, KEPT));
  await queries.delete(lastSeen).where(eq(lastSeen.owner, guestId));
}

/** Newest first, without the product that is open. */
export async function listSeen(
  queries: Queries,
  market: Market,
  visitor: Visitor,
  openProductId?: string,
): Promise<Product[]> {
  const ids = await seenBeside(queries, visitor.owner, openProductId);

  return (await findProducts(queries, market, ids)).map(tileFields);
}
