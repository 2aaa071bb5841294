export { parseProduct } from './schemas/product.js';
export { FetchError, RequiredParameterError, ResponseError } from './shared/errors.js';
export type * from './shop-adapter.js';
