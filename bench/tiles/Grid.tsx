import type { ComponentType } from 'react';
import { products } from './products.js';
import type { TileProps } from './use-tile.js';

const COLUMNS = { display: 'grid', gridTemplateColumns: 'repeat(4, 304px)', gap: 24 };

export const Grid = ({ Tile }: { Tile: ComponentType<TileProps> }) => (
  <div style={COLUMNS}>
    {products.map((product) => (
      <Tile key={product.id} product={product} onQuickBuy={console.log} />
    ))}
  </div>
);
