import { afterAll, expect, it } from 'vitest';
import { configuration, giftCard, line, newCardCustomer, refusal } from '../support/api-client.js';
import { storedRows } from '../support/stored-rows.js';
import { startTestShop } from '../support/test-shop.js';

const shop = await startTestShop();
afterAll(shop.close);

const customer = await newCardCustomer(shop);
await customer.add('11', 2);
const before = await storedRows(shop.services.database);

async function expectRefused(answer, status, error) {
  expect(await answer).toMatchObject(refusal(status, error));
  expect(await storedRows(shop.services.database)).toEqual(before);
}

const ADD = 'POST /cart/articles';
const exchange = (oldId, newId, quantity = 1) => ({
  identifierType: 'tcm',
  oldId,
  newId,
  quantity,
});

it.each([0, -1, 1.5, '2', null, true, [1], 1e308])('refuses a quantity of %j', async (quantity) => {
  const answer = customer.send(ADD, line('11', quantity));

  await expectRefused(answer, 400, 'INVALID_REQUEST');
  await expectRefused(
    customer.send('PUT /cart/articles', exchange('11', '11', quantity)),
    400,
    'INVALID_REQUEST',
  );
  expect((await answer).body.message).toBe('quantity must be a whole number from 1.');
});

it.each([
  [ADD, '{"id":', 400, 'INVALID_JSON'],
  [ADD, '', 400, 'INVALID_REQUEST'],
  [ADD, 'null', 400, 'INVALID_REQUEST'],
  [ADD, '[]', 400, 'INVALID_REQUEST'],
  [ADD, { ...line('11'), identifierType: 'ean' }, 400, 'INVALID_REQUEST'],
  [ADD, line('1\0'), 400, 'INVALID_REQUEST'],
  [ADD, line('99'), 404, 'UNKNOWN_ARTICLE'],
  [ADD, line('\uD800'), 404, 'UNKNOWN_ARTICLE'],
  [ADD, line("11' or ''='"), 404, 'UNKNOWN_ARTICLE'],
  [ADD, line('51'), 400, 'WRONG_ARTICLE_TYPE'],
  [ADD, line('81'), 400, 'NOT_OFFERED'],
  [ADD, { ...line('11'), storeId: '4' }, 404, 'UNKNOWN_STORE'],
  [ADD, { ...line('11'), storeId: '2' }, 400, 'NOT_OFFERED'],
  [ADD, { ...line('11', 2), storeId: '1' }, 400, 'QUANTITY_LIMIT'],
  ['PUT /cart/articles', exchange('12', '12'), 404, 'NOT_IN_CART'],
  ['PUT /cart/articles', exchange('11', '99'), 404, 'UNKNOWN_ARTICLE'],
  ['PUT /cart/articles', exchange('11', '32', 3), 400, 'QUANTITY_LIMIT'],
  ['POST /cart/giftcards', line('11'), 400, 'WRONG_ARTICLE_TYPE'],
  ['DELETE /cart/articles/11', undefined, 400, 'INVALID_REQUEST'],
  ['DELETE /cart/giftcards/51?identifier_type=tcm', undefined, 404, 'NOT_IN_CART'],
  ['DELETE /cart/giftcards/11?identifier_type=tcm', undefined, 404, 'NOT_IN_CART'],
  ['DELETE /cart/free-articles/12?identifier_type=tcm', undefined, 400, 'INVALID_REQUEST'],
  [
    'DELETE /cart/free-articles/12?identifier_type=tcm&campaign_id=present',
    undefined,
    404,
    'NOT_IN_CART',
  ],
  ['PUT /cart/subscriptions/none', undefined, 404, 'UNKNOWN_SUBSCRIPTION'],
  ['PUT /cart/subscriptions/none', { giftData: { emailAddress: 'mia' } }, 400, 'INVALID_REQUEST'],
  ['GET /cart/carts?force_reload=maybe', undefined, 400, 'INVALID_REQUEST'],
  ['POST /cart/carts', { checkoutData: [] }, 400, 'INVALID_REQUEST'],
  ['PUT /cart/carts-login', {}, 400, 'INVALID_REQUEST'],
  ['POST /cart/giftcards-redemptions', giftCard('6001', ''), 400, 'INVALID_REQUEST'],
  ['PUT /cart/loyalty-beans', { requestedAmount: -50 }, 400, 'INVALID_REQUEST'],
  ['PUT /cart/loyalty-beans', { requestedAmount: 5000 }, 400, 'INVALID_BEAN_AMOUNT'],
  ['POST /cart/wsacs/TEN%00', undefined, 400, 'INVALID_REQUEST'],
  ['POST /cart/wsacs/%E0%A4', undefined, 404, 'UNKNOWN_VOUCHER'],
  ['DELETE /cart/wsacs/TEN', undefined, 404, 'NOT_IN_CART'],
  ['PUT /cart/electronic-takebacks', { ...line('11'), takebackState: true }, 400, 'NOT_OFFERED'],
  [
    'PUT /cart/electronic-takebacks',
    { ...line('11'), takebackState: 'yes' },
    400,
    'INVALID_REQUEST',
  ],
  ['POST /subscription-configurations', configuration({ isGift: true }), 400, 'INVALID_REQUEST'],
  ['GET /products/none', undefined, 404, 'UNKNOWN_PRODUCT'],
  ['GET /products/mug%00', undefined, 400, 'INVALID_REQUEST'],
  ['GET /products?page=0', undefined, 400, 'INVALID_REQUEST'],
  ['GET /products?page_size=101', undefined, 400, 'INVALID_REQUEST'],
  ['GET /products/beans/reviews?stars=6', undefined, 400, 'INVALID_REQUEST'],
  ['POST /review-likes', { tcmArticleNumber: '11', crmGroupId: 'none' }, 404, 'UNKNOWN_REVIEW'],
  ['POST /last-seen', { productId: 'none' }, 404, 'UNKNOWN_PRODUCT'],
  ['POST /wishlist', { tcm: '99' }, 404, 'UNKNOWN_ARTICLE'],
  ['POST /back-in-stock', { tcm: '31' }, 400, 'NOT_OFFERED'],
  ['GET /cross-channel', undefined, 400, 'INVALID_REQUEST'],
  ['PUT /favourite-store', { storeId: '4' }, 404, 'UNKNOWN_STORE'],
  [
    'POST /reservations',
    { storeId: '2', tcm: '31', name: ' ', email: 'a@b.de' },
    400,
    'INVALID_REQUEST',
  ],
  ['POST /accounts', { email: 'a@b.de', name: 'A', password: 'short' }, 400, 'INVALID_REQUEST'],
  ['PATCH /cart/carts', undefined, 404, 'NOT_FOUND'],
])('%s with %j gets %i %s', async (call, body, status, error) => {
  await expectRefused(customer.send(call, body), status, error);
});

it.each([
  [{ 'X-Site': undefined }, ADD, 400, 'MISSING_HEADER'],
  [{ 'X-Site': 'XX' }, ADD, 400, 'UNKNOWN_SITE'],
  [{ 'X-Long-Term-Token': undefined }, ADD, 401, 'MISSING_TOKEN'],
  [{ 'X-Long-Term-Token': 'made-up' }, ADD, 401, 'UNKNOWN_TOKEN'],
  [{ 'X-Platform': undefined }, 'GET /cart/carts', 400, 'MISSING_HEADER'],
  [{ 'X-Platform': undefined }, 'POST /cart/carts', 400, 'MISSING_HEADER'],
  [{ 'X-Platform': undefined }, 'PUT /cart/loyalty-beans', 400, 'MISSING_HEADER'],
  [{ 'X-Platform': undefined }, 'PUT /cart/electronic-takebacks', 400, 'MISSING_HEADER'],
  [{ 'X-Platform': undefined }, 'POST /cart/giftcards-redemptions', 400, 'MISSING_HEADER'],
  [{ 'X-Original-Address': undefined }, 'POST /cart/giftcards-redemptions', 400, 'MISSING_HEADER'],
  [{ 'Sec-Fetch-Site': 'cross-site' }, 'POST /sessions', 403, 'FOREIGN_ORIGIN'],
])('the headers %o on %s get %i %s', async (headers, call, status, error) => {
  const body = call.startsWith('GET') ? undefined : line('11');

  await expectRefused(customer.with(headers).send(call, body), status, error);
});

it('refuses a body past 64 kB without reading it to its end', async () => {
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1024)) });
  const response = await shop.fetch('/api/cart/articles', {
    method: 'POST',
    body: endless,
    duplex: 'half',
  });

  await expectRefused(
    { status: response.status, body: await response.json() },
    413,
    'BODY_TOO_LARGE',
  );
});
