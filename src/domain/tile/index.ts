export type * from './tile-model.js';
export { toTileModel, type TileOptions } from './to-tile-model.js';
