import type { ShopAdapter } from 'cortado-ui/adapters';
import type { CartClient } from 'cortado-ui/adapters/rest';
import type { Context, Hono } from 'hono';
import type { Backend as Services } from '../api/backend.js';
import type { Storefront } from './storefronts.js';

export type BackendKind = 'database' | 'vendure';

/** What pages can do beyond a ShopAdapter when the shop runs on its own database. */
export interface OwnServices {
  services: Services;
  cartClient: CartClient;
}

/** Where the shop's products and carts live: its own database, or a Vendure server. */
export interface Backend {
  kind: BackendKind;
  /** Mounted at the root: what the browser's adapter calls, under `/api`. */
  routes: Hono;
  /** The adapter of the shopper who sent this request. It sets its cookies on the context. */
  adapterFor(context: Context, storefront: Storefront): ShopAdapter;
  ownFor?(context: Context, storefront: Storefront): OwnServices;
  close(): Promise<void> | void;
}
