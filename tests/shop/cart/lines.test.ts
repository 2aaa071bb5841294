import { afterAll, describe, expect, it } from 'vitest';
import {
  clientOf,
  configuration,
  line,
  newCardCustomer,
  newCustomer,
  newGuest,
  refusal,
} from '../support/api-client.js';
import { startTestShop } from '../support/test-shop.js';

const shop = await startTestShop();
afterAll(shop.close);

describe('articles', () => {
  it('adds, changes, exchanges and removes lines', async () => {
    const guest = await newGuest(shop);
    await guest.add('11', 2);
    await guest.add(11);
    await guest.add('12');
    expect(await guest.ok('GET /cart/articles')).toEqual({ count: 4 });

    await guest.ok('PUT /cart/articles', { ...line('11', 5), oldId: '11', newId: '11' });
    expect(await guest.quantities()).toEqual({ 11: 5, 12: 1 });

    await guest.ok('PUT /cart/articles', { ...line('11', 2), oldId: '11', newId: '12' });
    expect(await guest.quantities()).toEqual({ 12: 3 });

    await guest.ok('DELETE /cart/articles/12?identifier_type=tcm');
    expect(await guest.cart()).toMatchObject({ articles: [], totalSum: 0 });
  });

  it.each([
    ['11', 5, 'MAX_ORDER_VOLUME'],
    ['32', 2, 'STOCK'],
    ['33', 0, 'STOCK'],
    ['71', 250, 'CART_SIZE'],
  ])('takes article %s up to %i, then names %s', async (tcm, limit, limitType) => {
    const guest = await newGuest(shop);
    if (limit > 0) await guest.add(tcm, limit);

    expect(await guest.send('POST /cart/articles', line(tcm))).toMatchObject({
      status: 400,
      body: { error: 'QUANTITY_LIMIT', quantityStatus: { limitType, limit } },
    });
    expect(await guest.ok('GET /cart/articles')).toEqual({ count: limit });
  });

  it('counts a resent add once', async () => {
    const guest = await newGuest(shop);
    for (const key of ['a', 'a', 'b', 'a']) await guest.with({ 'Idempotency-Key': key }).add('11');

    expect(await guest.quantities()).toEqual({ 11: 2 });
  });

  it('sells card-only articles to remembered card customers only', async () => {
    for (const other of [await newGuest(shop), await newCustomer(shop)]) {
      expect(await other.send('POST /cart/articles', line('41'))).toMatchObject(
        refusal(403, 'CARD_ONLY'),
      );
    }

    const remembered = (await newCardCustomer(shop)).with({ Cookie: undefined });
    await remembered.add('41');
    expect(await remembered.quantities()).toEqual({ 41: 1 });
  });

  it('keeps gift cards apart from articles', async () => {
    const guest = await newGuest(shop);
    await guest.ok('POST /cart/giftcards', line('51'));
    await guest.ok('POST /cart/giftcards', line('51'));
    expect(await guest.cart()).toMatchObject({
      articles: [],
      giftCards: [{ tcm: '51', quantity: { quantity: 2 }, rebatable: false }],
      totalSum: 5000,
    });

    await guest.ok('DELETE /cart/giftcards/51?identifier_type=tcm');
    expect((await guest.cart()).giftCards).toEqual([]);
  });

  it('notes an old device to take back', async () => {
    const guest = await newGuest(shop);
    await guest.add('21');

    for (const takebackState of [true, false]) {
      await guest.ok('PUT /cart/electronic-takebacks', { ...line('21'), takebackState });
      expect((await guest.cart()).articles[0].takeBackElectronicDeviceSelected).toBe(takebackState);
    }
  });

  it('keeps one cart for each country, and none without a token', async () => {
    const guest = await newGuest(shop, { 'X-Site': 'CH' });
    await guest.add('11');

    expect(await guest.with({ 'X-Site': 'CH_FR' }).cart()).toMatchObject({
      currency: 'CHF',
      numberOfArticles: 1,
    });
    expect(await guest.with({ 'X-Site': 'DE' }).quantities()).toEqual({});
    expect(await clientOf(shop).quantities()).toEqual({});
  });
});

describe('subscriptions', () => {
  const machine = {
    subscriptionMasterDataId: 'machine-plan',
    nonRecurringArticles: [{ tcm: '21', quantity: 1 }],
  };

  it('adds a configuration once, keeps its gift data and removes it', async () => {
    const guest = await newGuest(shop);
    const { id } = await guest.ok('POST /subscription-configurations', configuration(machine));
    const giftData = { emailAddress: 'mia@example.com', greetingText: '<b>Enjoy</b>' };

    await guest.ok(`PUT /cart/subscriptions/${id}`, { giftData });
    await guest.ok(`PUT /cart/subscriptions/${id}`);
    expect(await guest.ok(`GET /cart/subscriptions-gift-data/${id}`)).toEqual(giftData);
    expect(await guest.cart()).toMatchObject({
      subscriptions: [{ giftSubscriptionInformation: { email: 'mia@example.com' } }],
      totalSumSubscriptionsRecurring: 2200,
      totalSumSubscriptionsNonRecurring: 9900,
      totalSum: 12_100,
    });

    await guest.ok(`DELETE /cart/subscriptions/${id}`);
    expect((await guest.cart()).subscriptions).toEqual([]);
  });

  it.each([
    ['an unknown offer', { subscriptionMasterDataId: 'none' }],
    ['an unavailable package', { recurringArticles: [{ tcm: '11', quantity: 4 }] }],
    ['another interval', { deliveryInterval: { intervalUnit: 'DAY', intervalDuration: 6 } }],
    [
      'a machine with a coffee subscription',
      { nonRecurringArticles: machine.nonRecurringArticles },
    ],
    ['no machine', { ...machine, nonRecurringArticles: [] }],
    [
      'two machines for the price of one',
      { ...machine, nonRecurringArticles: [{ tcm: '21', quantity: 2 }] },
    ],
    [
      'a sideboard as the machine',
      { ...machine, nonRecurringArticles: [{ tcm: '61', quantity: 1 }] },
    ],
  ])('refuses %s', async (_, fields) => {
    const guest = await newGuest(shop);

    expect(
      await guest.send('POST /subscription-configurations', configuration(fields)),
    ).toMatchObject(refusal(400, 'INVALID_SUBSCRIPTION'));
  });
});

it("never shows or changes one token's cart through another", async () => {
  const [owner, other] = [await newGuest(shop), await newGuest(shop)];
  const { id } = await owner.ok('POST /subscription-configurations', configuration());
  await owner.ok(`PUT /cart/subscriptions/${id}`);
  await owner.add('11');
  await owner.ok('POST /cart/giftcards-redemptions', {
    giftcardNumber: '6001',
    giftcardPin: '1234',
  });
  const before = await owner.cart();

  for (const call of [
    'DELETE /cart/articles/11?identifier_type=tcm',
    `PUT /cart/subscriptions/${id}`,
    `DELETE /cart/subscriptions/${id}`,
    `GET /cart/subscriptions-gift-data/${id}`,
    'DELETE /cart/giftcards-redemptions/6001',
  ]) {
    expect((await other.send(call)).status, call).toBe(404);
  }
  await other.ok('DELETE /cart/carts');

  expect((await other.cart()).numberOfArticles).toBe(0);
  expect(await owner.cart()).toEqual(before);
});

describe('200 adds at once', () => {
  const atOnce = (send) => Promise.all(Array.from({ length: 200 }, (_, turn) => send(turn)));

  it('lose nothing in one cart', async () => {
    const guest = await newGuest(shop);
    await atOnce(() => guest.add('71'));

    expect(await guest.quantities()).toEqual({ 71: 200 });
  });

  it('pass no limit in many carts', async () => {
    const guests = await Promise.all(Array.from({ length: 20 }, () => newGuest(shop)));
    const answers = await atOnce((turn) =>
      guests[turn % 20].send('POST /cart/articles', line('11')),
    );

    expect(answers.filter(({ status }) => status === 204)).toHaveLength(100);
    expect(answers.filter(({ status }) => status === 400)).toHaveLength(100);
    for (const guest of guests) expect(await guest.quantities()).toEqual({ 11: 5 });
  });
});
