import type { ShopAdapter } from 'cortado-ui/adapters';
import type { Context, Hono } from 'hono';
import type { Storefront } from './storefronts.js';

export type BackendKind = 'database' | 'vendure';

/** Where the shop's products and carts live: its own database, or a Vendure server. */
export interface Backend {
  kind: BackendKind;
  /** Mounted at the root: what the browser's adapter calls, under `/api`. */
  routes: Hono;
  /** The adapter of the shopper who sent this request. It sets its cookies on the context. */
  adapterFor(context: Context, storefront: Storefront): ShopAdapter;
  close(): Promise<void> | void;
}
