import { describe, expect, it } from 'vitest';
import { clientOf, countStatuses, newCustomer, newGuest, refusal } from '../support/api-client.js';
import { storedRows } from '../support/stored-rows.js';
import { ownShop } from '../support/test-shop.js';

const NINA = { email: 'nina@example.com', name: 'Nina', password: 'grüne Bohnen' };

const register = (shop) => clientOf(shop).signIn(NINA, 'POST /accounts');
const shopper = (client) => client.ok('GET /shopper');

describe('an account', () => {
  it('goes from anonymous to signed in, card customer, remembered and signed out', async () => {
    const shop = await ownShop();
    expect(await shopper(clientOf(shop))).toEqual({
      isRemembered: false,
      isLoggedIn: false,
      cardStatus: 'NONE',
    });

    const nina = await register(shop);
    expect(await shopper(nina)).toEqual({
      isRemembered: true,
      isLoggedIn: true,
      cardStatus: 'NONE',
      name: 'Nina',
    });

    await nina.ok('POST /card');
    await nina.ok('POST /sign-out', { staysRemembered: true });
    expect(await shopper(nina)).toMatchObject({
      isRemembered: true,
      isLoggedIn: false,
      cardStatus: 'ACTIVE',
    });

    await nina.ok('POST /sign-out');
    expect(await nina.send('GET /shopper')).toMatchObject(refusal(401, 'UNKNOWN_TOKEN'));
  });

  it('signs in for twelve hours, with a cookie that scripts cannot read and its own token', async () => {
    const shop = await ownShop();
    const otherDevice = await register(shop);
    const { body, headers } = await clientOf(shop, { 'X-Forwarded-Proto': 'https' }).send(
      'POST /sign-in',
      {
        email: ' NINA@example.com',
        password: NINA.password.normalize('NFD'),
      },
    );
    const cookie = headers.getSetCookie().find((text) => text.startsWith('cortado_login='));
    const Authorization = `Bearer ${cookie.split(/[=;]/)[1]}`;
    const nina = clientOf(shop, { 'X-Long-Term-Token': body.token, Authorization });

    expect(cookie).toMatch(/; HttpOnly; Secure; SameSite=Lax$/);
    expect((await shopper(nina)).isLoggedIn).toBe(true);
    expect((await shopper(otherDevice.with({ Authorization }))).isLoggedIn).toBe(false);

    shop.passHours(12);
    expect(await shopper(nina)).toMatchObject({ isRemembered: true, isLoggedIn: false });
  });

  it('is stored without its password or token', async () => {
    const shop = await ownShop();
    const { token } = await register(shop);
    const stored = JSON.stringify(await storedRows(shop.services.database));

    expect(stored).toContain(NINA.email);
    expect(stored).not.toContain(NINA.password);
    expect(stored).not.toContain(token);
  });

  it('is made once when two ask for the address at once', async () => {
    const visitor = clientOf(await ownShop());
    const answers = await Promise.all(
      [NINA.email, 'Nina@Example.com'].map((email) =>
        visitor.send('POST /accounts', { ...NINA, email }),
      ),
    );

    expect(countStatuses(answers)).toEqual({ 201: 1, 409: 1 });
  });

  it('takes five wrong passwords, also at once, and then rests for a quarter of an hour', async () => {
    const shop = await ownShop();
    await register(shop);
    const signIn = (fields) => clientOf(shop).send('POST /sign-in', { ...NINA, ...fields });

    const guesses = await Promise.all(Array.from({ length: 20 }, () => signIn({ password: 'x' })));
    expect(countStatuses(guesses)).toEqual({ 401: 5, 429: 15 });
    expect(await signIn()).toMatchObject(refusal(429, 'TOO_MANY_ATTEMPTS'));
    expect((await signIn({ email: 'nobody@example.com' })).body).toEqual(guesses[0].body);

    shop.passHours(0.25);
    expect((await signIn()).status).toBe(200);
  });
});

describe.each(['wishlist', 'back-in-stock'])('the %s', (list) => {
  it('holds an article once, for its signed-in owner alone', async () => {
    const shop = await ownShop();
    const [owner, other] = [await newCustomer(shop), await newCustomer(shop)];
    await owner.ok(`POST /${list}`, { tcm: '33' });
    await owner.ok(`POST /${list}`, { tcm: 33 });
    await other.ok(`DELETE /${list}/33`);
    expect(await owner.ok(`GET /${list}`)).toEqual([{ productId: 'mug', tcm: '33' }]);
    expect(await other.ok(`GET /${list}`)).toEqual([]);

    for (const outsider of [await newGuest(shop), owner.with({ Cookie: undefined })]) {
      expect(await outsider.ok(`GET /${list}`)).toEqual([]);
      expect(await outsider.send(`POST /${list}`, { tcm: '33' })).toMatchObject(
        refusal(401, 'NOT_SIGNED_IN'),
      );
      expect((await outsider.send(`DELETE /${list}/33`)).status).toBe(401);
    }

    await owner.ok(`DELETE /${list}/33`);
    expect(await owner.ok(`GET /${list}`)).toEqual([]);
  });
});

it('last seen lists the newest first, once each, without the open product', async () => {
  const guest = await newGuest(await ownShop());
  for (const productId of ['beans', 'mug', 'radio', 'beans'])
    await guest.ok('POST /last-seen', { productId });

  expect(await guest.ok('GET /last-seen?product_id=radio')).toMatchObject([
    { id: 'beans' },
    { id: 'mug' },
  ]);
});
