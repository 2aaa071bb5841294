'use client';

import { Heading, Text } from 'cortado-ui';
import { useCartCount } from 'cortado-ui/product-page';

export default function Cart() {
  return (
    <main style={{ padding: 32 }}>
      <Heading level={1}>Cart</Heading>
      <Text>Pieces in your cart: {useCartCount()}</Text>
    </main>
  );
}
