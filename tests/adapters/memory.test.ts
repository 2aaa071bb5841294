import { afterEach, expect, test, vi } from 'vitest';
import { createMemoryAdapter } from 'cortado-ui/adapters/memory';
import { products, reviews } from './fixtures.js';

const create = (options = {}) => createMemoryAdapter({ products, reviews, ...options });

afterEach(() => vi.useRealTimers());

test.each([
  [{}, '1', 6, { limitType: 'MAX_ORDER_VOLUME', limit: 5 }],
  [{ cart: [{ tcm: '1', quantity: 4 }] }, '1', 2, { limitType: 'MAX_ORDER_VOLUME', limit: 5 }],
  [{ stock: { 1: 2 } }, '1', 6, { limitType: 'STOCK', limit: 2 }],
  [{}, '2', 1, { limitType: 'STOCK', limit: 0 }],
  [
    { maxCartSize: 3, cart: [{ tcm: '4', quantity: 2 }] },
    '1',
    2,
    { limitType: 'CART_SIZE', limit: 3 },
  ],
])('with %j, %s times %d meets a limit', async (options, tcm, quantity, quantityStatus) => {
  const { cart } = create(options);
  const before = await cart.getCart();

  expect(await cart.add({ tcm, quantity })).toEqual({ success: false, error: { quantityStatus } });
  expect(await cart.getCart()).toEqual(before);
});

test('a card-only article is for card customers', async () => {
  const line = { tcm: '3', quantity: 1 };
  const customer = create({ shopper: { isLoggedIn: true, cardStatus: 'ACTIVE' } });

  await expect(create().cart.add(line)).rejects.toThrow('card customers only');
  expect(await customer.cart.add(line)).toEqual({ success: true });
});

test('articles, gift cards and subscriptions add up', async () => {
  const { cart, subscriptions } = create({ cart: [{ tcm: '1', quantity: 3 }] });
  const configuration = {
    subscriptionMasterDataId: 'coffee-plan',
    recurringArticles: [{ tcm: '1', quantity: 2 }],
    nonRecurringArticles: [],
    deliveryInterval: { intervalUnit: 'WEEK', intervalDuration: 6 },
  };
  await cart.add({ tcm: '5', quantity: 1, isGiftCard: true });
  await subscriptions.addToCart((await subscriptions.configure(configuration)).id);

  expect(await cart.getCart()).toMatchObject({
    numberOfArticles: 5,
    giftCards: [{ tcm: '5' }],
    totalSum: 3 * 820 + 2500 + 1476,
  });
  await expect(
    subscriptions.configure({ ...configuration, recurringArticles: [{ tcm: '1', quantity: 9 }] }),
  ).rejects.toThrow('not on offer');
});

test.each([
  ['FEATURED', ['coffee', 'mug', 'gift']],
  ['PRICE_DESC', ['gift', 'mug', 'coffee']],
  ['TITLE', ['mug', 'coffee', 'gift']],
])('sorts by %s', async (sort, ids) => {
  const list = await create().catalogue.listProducts({ sort });

  expect(list.products.map(({ id }) => id)).toEqual(ids);
});

test('a like counts once, and only in its own adapter', async () => {
  const mostLiked = async (adapter) =>
    (await adapter.reviews.list({ productId: 'coffee', sort: 'LIKES_DESC' })).reviews[0];
  const adapter = create();
  await adapter.reviews.like(reviews[3]);
  await adapter.reviews.like(reviews[3]);

  expect(await mostLiked(adapter)).toMatchObject({ crmGroupId: 'r3', likesCount: 10 });
  expect(await mostLiked(create())).toMatchObject({ crmGroupId: 'r3', likesCount: 9 });
});

test("cross-channel info is a remembered shopper's, for one product", async () => {
  const crossChannel = { a1: { depot: { id: '7' } }, a4: { depot: { id: '8' } } };
  const ask = (shopper) => create({ crossChannel, shopper }).stores.getCrossChannelInfo('coffee');

  expect(await ask({})).toEqual({});
  expect(await ask({ isRemembered: true })).toEqual({ a1: crossChannel.a1 });
});

test('a call can fail once and change nothing', async () => {
  const { cart } = create({ failures: { 'cart.add': 1 } });

  await expect(cart.add({ tcm: '1', quantity: 1 })).rejects.toThrow('cart.add failed');
  await cart.add({ tcm: '1', quantity: 1 });
  expect(await cart.getCount()).toBe(1);
});

test('latency delays only the named call', async () => {
  vi.useFakeTimers();
  const { cart } = create({ latency: { 'cart.add': 500 } });
  void cart.add({ tcm: '1', quantity: 1 });

  await vi.advanceTimersByTimeAsync(499);
  expect(await cart.getCount()).toBe(0);
  await vi.advanceTimersByTimeAsync(1);
  expect(await cart.getCount()).toBe(1);
});
