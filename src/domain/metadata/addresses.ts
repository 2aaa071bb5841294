import { chooseRendition } from '../catalogue/images.js';
import type { ImageFormat, ProductImage, SiteProfile } from '../entities/index.js';

/** Where a product's page is, and on which site. */
export interface ProductPageAddress {
  site: SiteProfile;
  /** The address that was asked for. Search engines need it with its origin. */
  url: string;
  /** The product's own address, with its slug. Defaults to `url` without its query. */
  productUrl?: string;
  /** The file formats of pictures in order of preference, as the provider has them. */
  imageFormats?: readonly ImageFormat[];
}

/** Social sites and search engines ask for at least this width. */
const SHARED_IMAGE_WIDTH = 1200;

/** The address as seen from a page. It stays as it is when the page has no origin. */
export const absoluteUrl = (address: string, pageUrl: string) =>
  URL.canParse(address, pageUrl) ? new URL(address, pageUrl).href : address;

export const canonicalUrl = ({ url, productUrl }: ProductPageAddress) =>
  absoluteUrl(productUrl ?? url.replace(/[?#].*/s, ''), url);

/** A large file of the picture; undefined when no crawler could fetch it. */
export function sharedImageUrl(image: ProductImage, { url, imageFormats }: ProductPageAddress) {
  const address = absoluteUrl(chooseRendition(image, SHARED_IMAGE_WIDTH, imageFormats), url);

  return /^(https?:|\/)/.test(address) ? address : undefined;
}
