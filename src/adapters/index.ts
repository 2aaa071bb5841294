export type * from './shop-adapter.js';
