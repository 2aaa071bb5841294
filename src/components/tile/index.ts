export { ProductTile } from './product-tile/ProductTile.js';
export type { BeforeForward, ProductTileProps, TileTarget } from './product-tile/tile-props.js';
