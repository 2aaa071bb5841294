export type { ProductPageAddress } from './addresses.js';
export {
  productMetadata,
  type AlternatePage,
  type MetadataSettings,
  type ProductMetadata,
  type ProductMetadataOptions,
} from './product-metadata.js';
export { productStructuredData, type ProductStructuredData } from './structured-data.js';
