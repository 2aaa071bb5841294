export type ImageSubtype = 'MARKETING_LIFE' | 'MARKETING_STILL' | 'CUTOUT_STYLED' | 'CUTOUT';

export type ImageFormat = 'jpeg' | 'png' | 'gif' | 'webp' | 'avif';

/** One file of a picture. */
export interface ImageRendition {
  url: string;
  width: number;
  format: ImageFormat;
}

export interface ProductImage {
  /** Used when there are no renditions. */
  url: string;
  alt?: string;
  subtype?: ImageSubtype;
  renditions?: ImageRendition[];
}
