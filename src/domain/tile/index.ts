export type * from './tile-model.js';
