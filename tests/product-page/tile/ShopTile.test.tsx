import { screen } from '@testing-library/react';
import { ShopTile } from 'cortado-ui/product-page';
import { expect, test, vi } from 'vitest';
import { roles, shirt } from '../../support/products.js';
import { button, openShop, settle } from '../purchase/shop.js';

const openTile = (options) =>
  openShop(<ShopTile product={shirt} />, {
    products: [shirt],
    shopper: roles.signedIn,
    routes: { product: ({ id }) => `/p/${id}` },
    ...options,
  });

test("links by the host's route, and the heart saves the colour that shows", async () => {
  const { user, prepared: add } = await openTile({
    prepare: ({ wishlist }) => vi.spyOn(wishlist, 'add'),
  });

  await user.click(screen.getByRole('link', { name: 'blue' }));
  await user.click(button('Add to wishlist: Shirt'));
  await settle();

  expect(screen.getByRole('link', { name: 'Shirt' })).toHaveAttribute('href', '/p/shirt?dim1=blue');
  expect(add.mock.calls[0][0]).toMatchObject({ tcm: shirt.articles[5].tcm });
  expect(button(/wishlist: Shirt/)).toHaveAttribute('data-filled');

  await user.click(screen.getByRole('link', { name: 'red' }));
  expect(button(/wishlist: Shirt/)).not.toHaveAttribute('data-filled');
});

test('any saved size fills the heart of its colour, and pressing it removes those', async () => {
  const saved = [2, 3, 5].map((n) => ({ productId: shirt.id, tcm: shirt.articles[n].tcm }));
  const { user, prepared: remove } = await openTile({
    prepare({ wishlist }) {
      vi.spyOn(wishlist, 'list').mockResolvedValue(saved);
      return vi.spyOn(wishlist, 'remove');
    },
  });

  await user.click(await screen.findByRole('button', { name: 'Remove from wishlist: Shirt' }));
  await settle();

  expect(remove.mock.calls.map(([entry]) => entry)).toEqual(saved.slice(0, 2));
  expect(button(/wishlist: Shirt/)).not.toHaveAttribute('data-filled');
});

test('the heart empties again when saving fails', async () => {
  const { user, onError } = await openTile({ failures: { 'wishlist.add': 1 } });

  await user.click(button('Add to wishlist: Shirt'));
  await settle();

  expect(onError).toHaveBeenCalledOnce();
  expect(button(/wishlist: Shirt/)).not.toHaveAttribute('data-filled');
});

test('has no heart when the backend has no wishlist', async () => {
  await openTile({ prepare: (adapter) => delete adapter.wishlist });

  expect(screen.queryByRole('button', { name: /wishlist/ })).toBeNull();
});
