import type { SavedArticle } from '../../domain/entities/index.js';
import type { ShopAdapter } from '../shop-adapter.js';

export type OptionalCapability = Exclude<keyof ShopAdapter, 'catalogue' | 'cart'>;

type CreateAdapter = () => ShopAdapter | Promise<ShopAdapter>;

export interface ContractOptions {
  /** A new anonymous visitor with an empty cart, each time it is called. */
  createAdapter: CreateAdapter;
  /** The optional capabilities that the adapter has, no more and no fewer. */
  capabilities: OptionalCapability[];
  /** A product with an available, ordinary article of which anyone can buy three. */
  productId: string;
  /** A line that is over one of the backend's limits. */
  overLimit?: { tcm: string; quantity: number };
  /** A product with a subscription on offer. */
  subscriptionProductId?: string;
  /** A branch at which the article of `productId` can be collected. */
  storeId?: string;
  /** An article that takes back-in-stock registrations. That of `productId` unless given. */
  backInStockArticle?: SavedArticle;
  /** A signed-in shopper. */
  createSignedInAdapter?: CreateAdapter;
  /** An adapter whose backend fails every request. */
  createFailingAdapter?: CreateAdapter;
  /** An adapter whose backend never answers. */
  createHangingAdapter?: CreateAdapter;
}

export interface ContractCheck {
  name: string;
  /** Rejects with an error that says what is wrong. */
  run(): Promise<void>;
}

export const UNKNOWN_ID = '987654321';

/** JSON with sorted keys, so that the order of fields does not count. */
const show = (value: unknown) =>
  JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

export function ensure(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(problem);
}

export const ensureEqual = (subject: string, actual: unknown, expected: unknown) =>
  ensure(
    show(actual) === show(expected),
    `${subject} should be ${show(expected)}, but is ${show(actual)}.`,
  );

/** The reason with which the call rejects. */
export const rejectionOf = (subject: string, call: Promise<unknown>): Promise<unknown> =>
  call.then(
    (value) => Promise.reject(new Error(`${subject} should reject, but gave ${show(value)}.`)),
    (reason: unknown) => reason,
  );

/** A check that runs on a new adapter. */
export const check = (
  name: string,
  create: CreateAdapter,
  verify: (adapter: ShopAdapter) => Promise<void> | void,
): ContractCheck => ({ name, run: async () => verify(await create()) });

export function capabilityOf<Name extends OptionalCapability>(adapter: ShopAdapter, name: Name) {
  const capability = adapter[name];
  ensure(capability, `The capability ${name} is declared, but missing.`);

  return capability;
}
