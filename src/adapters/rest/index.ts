export { FetchError, RequiredParameterError, ResponseError } from '../shared/errors.js';
export type { CartClient, SubscriptionGiftData } from './cart-client-types.js';
export { createCartClient, type CartClientOptions } from './create-cart-client.js';
export { createRestAdapter, type RestAdapterOptions } from './create-rest-adapter.js';
