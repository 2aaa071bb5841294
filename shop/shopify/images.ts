import { withQuery, type ProductImage } from 'cortado-ui/domain';
import type { Row } from './columns.js';
import { MAX_IMAGES } from './limits.js';

const SHOPIFY_CDN = /^https:\/\/cdn\.shopify\.com\//;
const CDN_WIDTHS = [208, 543, 1086];

/** A picture on the web. Shopify's own servers scale it on request. */
export function imageAt(url: string | undefined, alt?: string): ProductImage | undefined {
  if (!url || !/^https?:\/\//i.test(url)) return undefined;

  const format = /\.png(\?|$)/i.test(url) ? 'png' : 'jpeg';
  return {
    url,
    alt: alt || undefined,
    renditions: SHOPIFY_CDN.test(url)
      ? CDN_WIDTHS.map((width) => ({ url: withQuery(url, { width: `${width}` }), width, format }))
      : undefined,
  };
}

/** A product's pictures by their position, or else in the order of their rows. */
export function galleryOf(rows: Row[]): ProductImage[] {
  const position = (row: Row) => Number.parseInt(row.imagePosition ?? '', 10) || MAX_IMAGES;

  return rows
    .toSorted((a, b) => position(a) - position(b))
    .flatMap((row) => imageAt(row.imageUrl, row.imageAlt) ?? [])
    .slice(0, MAX_IMAGES);
}
