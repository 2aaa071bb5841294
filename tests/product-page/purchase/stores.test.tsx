import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { PL, TR } from 'cortado-ui/sites';
import { describe, expect, test, vi } from 'vitest';
import { roles, single } from '../../support/products.js';
import { button, dialog, hold, openPage, part, settle } from './shop.js';

const towel = (fields) =>
  single(
    { maxOrderVolume: 5, storeReservationAllowed: true, isDepotDeliveryPossible: true, ...fields },
    'towel',
  );
const address = { street: 'Röstergasse 12', zip: '20457', city: 'Hamburg' };

const atBranch = (crosschannelavailability) => ({
  shopper: roles.remembered,
  crossChannel: {
    towel: {
      affiliate: { id: '12', address, crosschannelavailability },
      depot: { id: '77', address, availability: true },
    },
  },
});

const stores = () => part('store-availability');
const expectLifecycle = (lifecycle) =>
  waitFor(() => expect(stores()).toHaveAttribute('data-lifecycle', lifecycle));

test('goes through its lifecycle, from an unknown shopper over a failure to the branch', async () => {
  const { user, prepared, onError } = await openPage(towel(), {
    ...atBranch('COLLECT'),
    failures: { 'stores.getCrossChannelInfo': 1 },
    prepare: (adapter) => ({
      shopper: hold(adapter.session, 'getShopper'),
      info: hold(adapter.stores, 'getCrossChannelInfo'),
    }),
  });
  await expectLifecycle('INIT');

  await prepared.shopper.release();
  await expectLifecycle('LOADING_CROSSCHANNEL');

  await prepared.info.release();
  await expectLifecycle('ERROR_CROSSCHANNEL');
  expect(onError).toHaveBeenCalledOnce();
  expect(part('add-to-cart')).toBeEnabled();

  await user.click(button('Try again'));
  await expectLifecycle('LOADING_CROSSCHANNEL');
  await prepared.info.release();
  await expectLifecycle('LOADED_CROSSCHANNEL');
  expect(stores()).toHaveTextContent('Röstergasse 12, 20457 Hamburg');
  // The button that was pressed is gone, and the keyboard must not start again from the top.
  expect(stores()).toContainElement(document.activeElement);
});

test('a visitor gets the finder, and no store is asked', async () => {
  const { prepared } = await openPage(towel(), {
    prepare: (adapter) => vi.spyOn(adapter.stores, 'getCrossChannelInfo'),
  });

  await expectLifecycle('LOADED');
  expect(button('Check availability near you')).toBeVisible();
  expect(prepared).not.toHaveBeenCalled();
});

test.each([
  ['COLLECT', {}, {}, ['Collect in store', 'Change store', 'Change depot']],
  ['RESERVE', {}, {}, ['Reserve in store', 'Change store', 'Change depot']],
  ['RESERVE', { storeReservationAllowed: false }, {}, ['Change store', 'Change depot']],
  ['NONE', { isCoffee: true }, {}, ['Change store']],
  ['NONE', {}, { site: PL }, ['Change store']],
  ['COLLECT', { onlineExclusive: true }, {}, ['Change depot']],
  ['COLLECT', { bulky: true }, {}, []],
  ['COLLECT', {}, { site: TR }, []],
])('%s with %j offers its buttons (%#)', async (status, fields, options, labels) => {
  await openPage(towel(fields), { ...atBranch(status), ...options });
  const shown = () => [...(stores()?.querySelectorAll('button') ?? [])];

  await waitFor(() => expect(shown().map(({ textContent }) => textContent)).toEqual(labels));
});

test('collecting sends the store and the quantity; a failure has its own wording', async () => {
  const { user, adapter, lines, onCartUpdate } = await openPage(towel(), {
    ...atBranch('COLLECT'),
    failures: { 'stores.addToCart': 1 },
  });
  await user.click(button('Increase quantity'));
  await user.click(await screen.findByText('Collect in store'));

  const failure = await dialog('Collection is not possible');
  expect(failure.getByRole('alert')).toHaveTextContent('could not be added for collection');
  await user.click(failure.getByText('Try again'));

  const success = await dialog('Added for collection');
  expect(success.getByText(/collect it at Röstergasse 12/)).toBeVisible();
  expect(success.getByRole('link', { name: 'Go to cart' })).toHaveAttribute('href', '/cart');
  expect(await lines()).toEqual([['towel', 2]]);
  expect(await adapter.cart.getCart()).toMatchObject({ affiliateNumber: '12' });
  expect(onCartUpdate).toHaveBeenCalledOnce();
});

test.each([
  ['3', 3],
  ['9', 5],
  ['', 1],
])('collecting with "%s" still in the quantity field sends %i', async (typed, quantity) => {
  const { user, lines } = await openPage(towel(), atBranch('COLLECT'));
  const collect = await screen.findByText('Collect in store');
  await user.clear(screen.getByRole('spinbutton'));
  if (typed) await user.keyboard(typed);
  // Like a tap on a phone, this leaves the focus in the field.
  fireEvent.click(collect);

  await dialog('Added for collection');
  expect(await lines()).toEqual([['towel', quantity]]);
});

test('a collection waits for a slower add to the same cart', async () => {
  const { tracked } = await openPage(towel(), {
    ...atBranch('COLLECT'),
    latency: { 'cart.add': 20 },
  });
  const collect = await screen.findByText('Collect in store');
  fireEvent.click(part('add-to-cart'));
  fireEvent.click(collect);

  await waitFor(() => expect(part('cart-count')).toHaveTextContent('2'));
  expect(tracked(/^add/).map(({ type }) => type)).toEqual(['default', 'cross-channel']);
});

describe('the store finder', () => {
  const frame = () => part('store-finder').querySelector('iframe');

  async function openFinder(label, fields) {
    const shop = await openPage(towel(fields), atBranch('RESERVE'));
    await shop.user.click(await screen.findByText(label));
    await screen.findByRole('dialog');

    return shop;
  }

  async function post(data, sender = {}) {
    const init = { data, source: frame().contentWindow, origin: location.origin, ...sender };
    act(() => void window.dispatchEvent(new MessageEvent('message', init)));
    await settle();
  }

  test.each([
    ['AFFILIATE_RESERVE', 'Reserve in store', {}, 'reserve', '12'],
    ['AFFILIATE_DEPOT', 'Change store', {}, 'affiliate-availability', '12'],
    ['AFFILIATE', 'Change store', { isCoffee: true }, 'affiliate-availability', '12'],
    ['DEPOT', 'Change depot', {}, 'affiliate-availability', '77'],
  ])('opens as %s', async (mode, label, fields, path, storeId) => {
    const { tracked } = await openFinder(label, fields);
    const { pathname, searchParams } = new URL(frame().src);

    expect(pathname).toBe(`/storefinder/${path}`);
    expect(Object.fromEntries(searchParams)).toMatchObject({
      product_id: 'towel',
      article_id: 'towel',
      context: mode,
      store_id: storeId,
    });
    expect(tracked(/finder/)).toEqual([{ name: 'store-finder-open', productId: 'towel', mode }]);
  });

  test('shows a new favourite store without reloading the frame, and closes when asked', async () => {
    const { adapter } = await openFinder('Reserve in store');
    const { src } = frame();
    const affiliate = { id: '13', address: { ...address, city: 'Berlin' } };
    vi.spyOn(adapter.stores, 'getCrossChannelInfo').mockResolvedValue({
      towel: { affiliate: { ...affiliate, crosschannelavailability: 'NONE' } },
    });

    await post({ type: 'cortado:favourite-store-change' });
    await waitFor(() => expect(stores()).toHaveTextContent('Berlin'));
    expect(frame().src).toBe(src);

    await post({ type: 'cortado:close' });
    expect(part('store-finder')).toBeNull();
    expect(button('Change store')).toHaveFocus();
  });

  test('ignores messages from another origin or window, and ones it does not know', async () => {
    await openFinder('Change store');
    await post({ type: 'cortado:close' }, { origin: 'https://elsewhere.example' });
    await post({ type: 'cortado:close' }, { source: window });
    await post(null);
    await post('cortado:close');

    expect(part('store-finder')).toBeVisible();
  });
});
