import { describe, expect, it } from 'vitest';
import {
  countStatuses,
  giftCard,
  line,
  newCardCustomer,
  newCustomer,
  newGuest,
  refusal,
} from '../support/api-client.js';
import { ownShop } from '../support/test-shop.js';

const REDEEM = 'POST /cart/giftcards-redemptions';
const BEANS = 'PUT /cart/loyalty-beans';

async function guestWith(shop, tcm, quantity?) {
  const guest = await newGuest(shop);
  await guest.add(tcm, quantity);
  return guest;
}

const paidByCards = async (client) => (await client.cart()).priceSummary.totalGiftcardRedemptions;
const beanData = async (client) => (await client.checkout()).additionalCartInfo.loyaltyBeanData;

describe('a gift card', () => {
  it('pays for goods and shipping, and keeps the rest for the next order', async () => {
    const guest = await guestWith(await ownShop(), '11');
    await guest.ok(REDEEM, giftCard('60-0 1'));
    expect(await guest.cart()).toMatchObject({
      giftCardRedemptions: [{ cardNumber: '6001', redeemedAmount: 1299 + 495 }],
      totalSum: 0,
    });

    await guest.ok('DELETE /cart/carts');
    await guest.add('11');
    expect(await paidByCards(guest)).toBe(0);
    await guest.ok(REDEEM, giftCard());
    expect(await paidByCards(guest)).toBe(2500 - 1794);

    await guest.ok('DELETE /cart/carts');
    expect(await guest.send(REDEEM, giftCard())).toMatchObject(refusal(400, 'GIFT_CARD_EMPTY'));
  });

  it('is spent once, however many carts ask and close at once', async () => {
    const shop = await ownShop();
    const guests = await Promise.all([1, 2, 3, 4].map(() => guestWith(shop, '21')));

    const answers = await Promise.all(guests.map((guest) => guest.send(REDEEM, giftCard())));
    expect(countStatuses(answers)).toEqual({ 204: 1, 409: 3 });

    await Promise.all([...guests, ...guests].map((guest) => guest.ok('DELETE /cart/carts')));
    expect(
      await shop.services.database.read.get('select min(balance) as rest from gift_cards'),
    ).toEqual({ rest: 0 });
  });

  it('is free again when it is taken out, or after an hour in an abandoned cart', async () => {
    const shop = await ownShop();
    const [first, second] = [await guestWith(shop, '21'), await guestWith(shop, '21')];
    await first.ok(REDEEM, giftCard());
    await first.ok('DELETE /cart/giftcards-redemptions/6001');
    await second.ok(REDEEM, giftCard());
    expect([await paidByCards(first), await paidByCards(second)]).toEqual([0, 2500]);

    shop.passHours(1);
    await first.ok(REDEEM, giftCard());
    await second.ok('DELETE /cart/carts');
    expect(await paidByCards(first)).toBe(2500);
  });

  it('pays neither in another currency nor for another gift card', async () => {
    const guest = await guestWith(await ownShop(), '11');
    const notAllowed = refusal(400, 'GIFT_CARD_NOT_ALLOWED');
    expect(await guest.send(REDEEM, giftCard('6002'))).toMatchObject(notAllowed);

    await guest.ok(REDEEM, giftCard());
    await guest.ok('POST /cart/giftcards', line('51'));
    expect((await guest.cart()).totalSum).toBe(2500);

    await guest.ok('DELETE /cart/giftcards-redemptions/6001');
    expect(await guest.send(REDEEM, giftCard())).toMatchObject(notAllowed);
  });

  it('answers a wrong PIN as it answers an unknown number', async () => {
    const guest = await newGuest(await ownShop());
    const wrongPin = await guest.send(REDEEM, giftCard('6001', '0000'));

    expect(wrongPin).toMatchObject(refusal(400, 'INVALID_GIFT_CARD'));
    expect((await guest.send(REDEEM, giftCard('9'))).body).toEqual(wrongPin.body);
  });

  it('takes five wrong PINs, also at once, and then rests for a quarter of an hour', async () => {
    const shop = await ownShop();
    const guest = await newGuest(shop);
    const guesses = Array.from({ length: 8 }, (_, pin) =>
      guest.send(REDEEM, giftCard('6001', `${pin}`)),
    );
    expect(countStatuses(await Promise.all(guesses))).toEqual({ 400: 5, 429: 3 });

    const other = await newGuest(shop);
    const refused = await other.send(REDEEM, giftCard());
    expect(refused).toMatchObject(refusal(429, 'TOO_MANY_ATTEMPTS'));
    expect(refused.headers.get('Retry-After')).toBe('900');

    shop.passHours(0.25);
    await other.ok(REDEEM, giftCard());
  });

  it('limits wrong numbers for a shopper, and for an address whatever it claims to be', async () => {
    const shop = await ownShop();
    const answers = [];

    for (let shopper = 0; shopper < 6; shopper += 1) {
      const guest = await newGuest(shop, { 'X-Original-Address': `192.0.2.${shopper}` });
      for (let turn = 0; turn < 11; turn += 1) {
        answers.push(await guest.send(REDEEM, giftCard(`7${shopper}${turn}`)));
      }
    }

    expect(countStatuses(answers.slice(0, 11))).toEqual({ 400: 10, 429: 1 });
    expect(countStatuses(answers)).toEqual({ 400: 50, 429: 16 });
  });
});

describe('loyalty beans', () => {
  it('are for signed-in card customers', async () => {
    const shop = await ownShop();
    const remembered = (await newCardCustomer(shop)).with({ Cookie: undefined });
    const ask = (client) => client.send(BEANS, { requestedAmount: 50 });

    expect(await ask(await newGuest(shop))).toMatchObject(refusal(401, 'NOT_SIGNED_IN'));
    expect(await ask(remembered)).toMatchObject(refusal(401, 'NOT_SIGNED_IN'));
    expect(await ask(await newCustomer(shop))).toMatchObject(refusal(403, 'CARD_ONLY'));
  });

  it('go in fifties, up to what the shopper owns and the goods cost', async () => {
    const customer = await newCardCustomer(await ownShop());
    await customer.add('71');

    for (const requestedAmount of [30, 250]) {
      expect(await customer.send(BEANS, { requestedAmount })).toMatchObject(
        refusal(400, 'INVALID_BEAN_AMOUNT'),
      );
    }
    expect(await customer.ok(BEANS, { requestedAmount: 200 })).toEqual({
      requestedAmount: 200,
      redeemedAmount: 100,
    });
    expect((await customer.cart()).totalSum).toBe(495);

    await customer.ok(BEANS, { requestedAmount: 0 });
    expect((await customer.cart()).totalSum).toBe(595);
  });

  it('are spent once, across countries and closings at once', async () => {
    const customer = await newCardCustomer(await ownShop());
    const sites = ['DE', 'AT', 'PL'].map((site) => customer.with({ 'X-Site': site }));
    for (const site of sites) await site.add('11');

    const answers = await Promise.all(
      sites.map((site) => site.send(BEANS, { requestedAmount: 150 })),
    );
    expect(countStatuses(answers)).toEqual({ 200: 1, 400: 2 });

    await Promise.all([...sites, ...sites].map((site) => site.ok('DELETE /cart/carts')));
    await customer.ok('POST /card');
    expect((await beanData(customer)).ownedByUser).toBe(50);
  });

  it('are not spent by someone who is only remembered', async () => {
    const customer = await newCardCustomer(await ownShop());
    await customer.add('11');
    await customer.ok(BEANS, { requestedAmount: 200 });

    expect(await customer.with({ Cookie: undefined }).send('DELETE /cart/carts')).toMatchObject(
      refusal(401, 'NOT_SIGNED_IN'),
    );
    expect(await beanData(customer)).toMatchObject({ ownedByUser: 200, redeemedAmount: 200 });
  });
});
