import { CortadoProvider, ProductTile, type CortadoProviderProps } from 'cortado-ui';
import { Grid } from './Grid.js';
import type { TileProps } from './use-tile.js';

const Tile = ({ product, onQuickBuy }: TileProps) => (
  <ProductTile
    product={product}
    defaultWishlisted={false}
    onQuickBuy={({ productId }) => onQuickBuy(productId)}
  />
);

// One element, as the children are of any component that holds the theme in its state.
const grid = <Grid Tile={Tile} />;

export const Listing = (props: CortadoProviderProps) => (
  <CortadoProvider {...props}>{grid}</CortadoProvider>
);
