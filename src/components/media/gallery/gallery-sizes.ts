/** How wide the product page draws its main picture. A preload must name the same `sizes`. */
export const GALLERY_SIZES = '(min-width: 1440px) 664px, (min-width: 980px) 46vw, 100vw';
