export { createVendureAdapter } from './create-vendure-adapter.js';
export type { VendureAdapterOptions, VendureCustomFields } from './options.js';
