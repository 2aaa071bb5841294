import { Heading } from 'cortado-ui';
import { ShopTile } from 'cortado-ui/product-page';
import { adapter } from './adapter';

export default async function Listing() {
  const product = await adapter.catalogue.getProduct('mug');

  return (
    <main style={{ display: 'grid', gap: 24, maxWidth: 320, padding: 32 }}>
      <Heading level={1}>Sample shop</Heading>
      {product && <ShopTile product={product} priority />}
    </main>
  );
}
