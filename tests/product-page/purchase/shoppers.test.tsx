import { screen, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { roles, shirt, single } from '../../support/products.js';
import { button, hold, openPage, part, radio } from './shop.js';

const savedShirt = (id) => ({
  productId: 'shirt',
  tcm: shirt.articles.find((article) => article.id === id).tcm,
});

test.each([
  ['visitor', 'Add to wishlist'],
  ['remembered', 'Add to wishlist'],
  ['visitor', 'Notify me when available'],
  ['remembered', 'Notify me when available'],
])(
  'a %s shopper who presses "%s" goes to sign-in, to return to the article',
  async (role, name) => {
    const { user, navigate } = await openPage(shirt, {
      shopper: roles[role],
      url: '/shirt?ref=mail',
    });
    await user.click(radio(/^XL/));
    await user.click(button(name));

    const redirect = encodeURIComponent('/shirt?ref=mail&article_id=red-XL');
    await waitFor(() => expect(navigate.mock.calls).toEqual([[`/sign-in?redirect=${redirect}`]]));
    expect(screen.queryByRole('alert')).toBeNull();
  },
);

test('a backend without the two lists has no heart and no notice', async () => {
  await openPage(shirt, {
    url: '/?article_id=red-XL',
    prepare: (adapter) => delete adapter.wishlist && delete adapter.backInStock,
  });

  expect(screen.queryByRole('button', { name: /wishlist|Notify/ })).toBeNull();
  expect(part('buy-box')).toHaveTextContent('Currently unavailable');
});

describe('the heart', () => {
  const shopper = roles.signedIn;

  test('saves the selected article alone, links to the wishlist, and removes it again', async () => {
    const { user, adapter, tracked } = await openPage(shirt, { shopper });
    await user.click(button('Add to wishlist'));
    expect(await screen.findByRole('link', { name: 'View wishlist' })).toBeVisible();
    expect(await adapter.wishlist.list()).toEqual([savedShirt('red-M')]);

    await user.click(radio('L'));
    expect(button('Add to wishlist')).toBeVisible();
    expect(screen.queryByText('View wishlist')).toBeNull();

    await user.click(radio('M'));
    await user.click(button('Remove from wishlist'));
    await screen.findByText('Removed from your wishlist.');
    expect(tracked(/wishlist/).map(({ name }) => name)).toEqual([
      'wishlist-add',
      'wishlist-remove',
    ]);
  });

  test.each([
    ['add', [], 'Add to wishlist', 'Remove from wishlist'],
    ['remove', [savedShirt('red-M')], 'Remove from wishlist', 'Add to wishlist'],
  ])('shows a change at once, and rolls back when %s fails', async (call, wishlist, from, to) => {
    const failures = { [`wishlist.${call}`]: true };
    const { user, adapter, onError, tracked } = await openPage(shirt, {
      shopper,
      wishlist,
      failures,
    });
    const { release } = hold(adapter.wishlist, call);
    // With the list out of reach too, only the rollback can restore the heart.
    hold(adapter.wishlist, 'list');
    await user.click(await screen.findByRole('button', { name: from }));
    await screen.findByRole('button', { name: to });

    await release();
    expect(await screen.findByRole('alert')).toHaveTextContent('could not be changed');
    expect(await screen.findByRole('button', { name: from })).toHaveFocus();
    expect(onError).toHaveBeenCalledOnce();
    expect(tracked(/wishlist/)).toEqual([]);
  });

  test('says that it is saved when only the answer was lost', async () => {
    const { user, adapter } = await openPage(shirt, { shopper });
    const { add } = adapter.wishlist;
    adapter.wishlist.add = (article) => add(article).then(() => Promise.reject(new Error('Lost')));
    await user.click(button('Add to wishlist'));

    await screen.findByText('View wishlist');
    expect(button('Remove from wishlist')).toBeVisible();
    expect(screen.queryByRole('alert')).toBeNull();
  });

  test('sends quick presses one after another, so that the last one counts', async () => {
    const { user, adapter } = await openPage(shirt, { shopper });
    const { release } = hold(adapter.wishlist, 'add');
    await user.click(button('Add to wishlist'));
    await user.click(await screen.findByRole('button', { name: 'Remove from wishlist' }));
    await release();

    await screen.findByText('Removed from your wishlist.');
    expect(await adapter.wishlist.list()).toEqual([]);
    expect(button('Add to wishlist')).toBeVisible();
  });
});

test('a back-in-stock notice that failed can be asked for again, and is remembered', async () => {
  const { user, adapter, tracked } = await openPage(shirt, {
    shopper: roles.signedIn,
    url: '/?article_id=red-XL',
    failures: { 'backInStock.add': 1 },
  });
  expect(part('add-to-cart')).toBeNull();
  await user.click(button(/Notify me/));
  expect(await screen.findByRole('alert')).toHaveTextContent('could not register');

  await user.click(await screen.findByRole('button', { name: /Notify me/ }));
  await waitFor(() =>
    expect(document.activeElement).toHaveTextContent(/^\w*:?\s*We will let you know/),
  );
  expect(await adapter.backInStock.list()).toEqual([savedShirt('red-XL')]);
  expect(tracked(/back-in-stock/)).toHaveLength(1);

  await user.click(radio('M'));
  await user.click(radio(/^XL/));
  expect(part('back-in-stock')).toHaveTextContent('We will let you know');
  expect(radio(/^XL/)).toHaveFocus();
});

describe('a card-only article', () => {
  const grinder = single({ isCardOnly: true }, 'grinder');

  test.each([
    ['visitor', '/sign-in'],
    ['remembered', '/sign-in'],
    ['forgottenCardCustomer', '/sign-in'],
    ['signedIn', '/card-welcome'],
  ])('sends a %s shopper to %s', async (role, route) => {
    await openPage(grinder, { shopper: roles[role] });

    expect(part('add-to-cart')).toBeNull();
    expect(part('card-advertiser').querySelector('a')).toHaveAttribute(
      'href',
      `${route}?redirect=${encodeURIComponent('/?article_id=grinder')}`,
    );
  });

  test('is sold to a remembered card customer, who never sees the advertiser', async () => {
    const { user, prepared, lines } = await openPage(grinder, {
      shopper: roles.rememberedCardCustomer,
      prepare: ({ session }) => hold(session, 'getShopper'),
    });
    expect([part('card-advertiser'), part('add-to-cart')]).toEqual([null, null]);

    await prepared.release();
    await user.click(await screen.findByText('Add to cart'));
    await screen.findByRole('dialog');
    expect(await lines()).toEqual([['grinder', 1]]);
  });

  test('shows the advertiser when the shopper cannot be loaded', async () => {
    await openPage(grinder, { failures: { 'session.getShopper': true } });

    expect(part('card-advertiser')).toHaveTextContent('Sign in');
  });
});
