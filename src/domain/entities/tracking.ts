import type { CartError } from './cart.js';
import type { StoreFinderMode } from './store.js';

export type ConfirmationType = 'default' | 'subscription' | 'cross-channel';

/** What the page tells the host's analytics. */
export type TrackingEvent =
  | { name: 'product-open'; productId: string }
  | { name: 'article-select'; productId: string; articleId: string }
  | { name: 'quick-buy'; productId: string; tcm?: string }
  | {
      name: 'add-to-cart';
      type: ConfirmationType;
      productId: string;
      tcm: string;
      quantity: number;
    }
  | {
      name: 'add-to-cart-error';
      type: ConfirmationType;
      productId: string;
      tcm: string;
      error: CartError;
    }
  | { name: 'confirmation-click'; type: ConfirmationType; button: 'cart' | 'continue' }
  | { name: 'confirmation-close'; type: ConfirmationType }
  | { name: 'configurator-open'; productId: string; subscriptionId?: string }
  | { name: 'store-finder-open'; productId: string; mode: StoreFinderMode }
  | { name: 'wishlist-add' | 'wishlist-remove' | 'back-in-stock'; productId: string; tcm: string };
