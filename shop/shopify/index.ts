export { describeImport } from './describe-import.js';
export type { ShopifyImport } from './parse-catalogue.js';
export { ShopifyFileError } from './problems.js';
export { readShopifyCatalogue } from './read-catalogue.js';
