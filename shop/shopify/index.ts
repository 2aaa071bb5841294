export { describeImport } from './describe-import.js';
export { readShopifyCatalogue } from './read-catalogue.js';
