import type {
  CrossChannelInfo,
  Product,
  Review,
  SavedArticle,
  Shopper,
  TrackingEvent,
} from '../../domain/entities/index.js';
import type { CartLine, ShopAdapter } from '../shop-adapter.js';

type Backend = Required<Omit<ShopAdapter, 'tracking'>>;

/** A call by its place in the adapter, such as `cart.add` or `reviews.list`. */
export type CallName = {
  [Capability in keyof Backend]: `${Capability}.${keyof Backend[Capability] & string}`;
}[keyof Backend];

export interface MemoryAdapterOptions {
  products: Product[];
  /** A review belongs to the product that has its `tcmArticleNumber`. */
  reviews?: Review[];
  /** Anonymous unless given. A shopper who is signed in is remembered too. */
  shopper?: Partial<Shopper>;
  /** By article id. Only a remembered shopper gets it. */
  crossChannel?: Record<string, CrossChannelInfo>;
  /** EUR unless given. */
  currency?: string;
  /** Pieces in stock, by tcm. An article that is not listed has no limit of this kind. */
  stock?: Record<string, number>;
  /** The most pieces that the cart holds. 100 unless given. */
  maxCartSize?: number;
  /** What the cart holds at the start. */
  cart?: CartLine[];
  wishlist?: SavedArticle[];
  backInStock?: SavedArticle[];
  /** Product ids, newest first. */
  lastSeen?: string[];
  /** Milliseconds before every call, or before the named ones. `Infinity` never answers. */
  latency?: number | Partial<Record<CallName, number>>;
  /** Calls that reject and change nothing: always (`true`), or the first so many times. */
  failures?: Partial<Record<CallName, boolean | number>>;
  /** Receives the page's tracking events. */
  track?: (event: TrackingEvent) => void;
}
