import { expect, it } from 'vitest';
import { configuration, giftCard, newCustomer, newGuest, refusal } from '../support/api-client.js';
import { ANNA, testCatalogue } from '../support/test-catalogue.js';
import { ownShop } from '../support/test-shop.js';

const merge = (customer, guest) =>
  customer.ok('PUT /cart/carts-login', { sourceLoginId: guest.token });

it('moves everything that a guest collected to the account, once', async () => {
  const shop = await ownShop(testCatalogue());
  const earlier = await (await newGuest(shop)).signIn(ANNA);
  await earlier.add('11', 3);
  await earlier.add('12');
  await earlier.ok('POST /last-seen', { productId: 'beans' });

  const guest = await newGuest(shop);
  const { id } = await guest.ok('POST /subscription-configurations', configuration());
  await guest.ok(`PUT /cart/subscriptions/${id}`);
  await guest.add('11', 4);
  await guest.add('12');
  await guest.with({ 'X-Site': 'PL' }).add('31');
  await guest.ok('POST /cart/wsacs/TEN');
  await guest.ok('POST /cart/giftcards-redemptions', giftCard());
  await guest.ok('POST /last-seen', { productId: 'mug' });
  await guest.ok('POST /reservations', {
    storeId: '2',
    tcm: '31',
    name: 'Anna',
    email: ANNA.email,
  });

  const anna = await guest.signIn(ANNA);
  await Promise.all([anna.ok('PUT /cart/carts'), anna.ok('PUT /cart/carts'), merge(anna, guest)]);

  expect(await earlier.quantities()).toEqual({ 11: 5, 12: 2 });
  expect(await anna.with({ 'X-Site': 'PL' }).quantities()).toEqual({ 31: 1 });
  expect(await anna.cart()).toMatchObject({
    subscriptions: [{ subscriptionConfigurationId: id }],
    rebateApplications: [{ voucherCode: 'TEN' }],
    giftCardRedemptions: [{ redeemedAmount: 2500 }],
  });
  await anna.ok(`PUT /cart/subscriptions/${id}`);
  expect(await anna.ok('GET /last-seen')).toMatchObject([{ id: 'mug' }, { id: 'beans' }]);
  expect(await anna.ok('GET /reservations')).toHaveLength(1);

  expect((await guest.cart()).numberOfArticles).toBe(0);
  expect((await guest.ok('GET /shopper')).isRemembered).toBe(false);
});

it('keeps a merged cart within its limits, and frees the gift cards left over', async () => {
  const numbers = ['1', '2', '3', '4', '5', '6'];
  const giftCards = numbers.map((number) => ({
    number,
    pin: '1234',
    currency: 'EUR',
    balance: 100,
  }));
  const shop = await ownShop({ editions: testCatalogue().editions, giftCards });
  const [customer, guest] = [await newCustomer(shop), await newGuest(shop)];
  await customer.add('71', 245);
  await guest.add('12', 10);
  for (const number of numbers) {
    await (number < '4' ? customer : guest).ok(
      'POST /cart/giftcards-redemptions',
      giftCard(number),
    );
  }

  await merge(customer, guest);

  expect(await customer.quantities()).toEqual({ 71: 245, 12: 5 });
  expect((await customer.cart()).giftCardRedemptions).toHaveLength(5);
  await guest.ok('POST /cart/giftcards-redemptions', giftCard('6'));
});

it('takes only a guest’s cart, and only for a signed-in shopper', async () => {
  const shop = await ownShop();
  const [customer, other, guest] = [
    await newCustomer(shop),
    await newCustomer(shop),
    await newGuest(shop),
  ];
  const take = (client, { token }) =>
    client.send('PUT /cart/carts-login', { sourceLoginId: token });
  await other.add('11');

  expect(await take(customer, other)).toMatchObject(refusal(404, 'UNKNOWN_GUEST'));
  expect(await take(await newGuest(shop), guest)).toMatchObject(refusal(401, 'NOT_SIGNED_IN'));
  expect(await other.quantities()).toEqual({ 11: 1 });
});
