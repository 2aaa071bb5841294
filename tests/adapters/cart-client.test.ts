import { expect, test, vi } from 'vitest';
import {
  createCartClient,
  createRestAdapter,
  RequiredParameterError,
} from 'cortado-ui/adapters/rest';

function setUp(options = {}, answer = () => new Response(null, { status: 204 })) {
  const fetch = vi.fn(answer);
  const settings = { baseUrl: '/cart', site: 'CH_FR', token: 'T', fetch, ...options };
  const sent = () => {
    const [url, { method, headers, body }] = fetch.mock.lastCall;
    return {
      line: `${method} ${url}`,
      headers: Object.fromEntries(headers),
      body: body && JSON.parse(body),
    };
  };

  return { client: createCartClient(settings), settings, fetch, sent };
}

const KEY = { id: '1', identifierType: 'tcm' };
const CARD = { giftcardNumber: '60', giftcardPin: '12' };
const giftData = { emailAddress: 'a@example.org', greetingText: 'Hi' };
const checkoutData = { isCrossBorder: true };

const CALLS = [
  [
    'addArticle',
    { id: '1', quantity: 2, storeId: '7' },
    'POST /articles',
    { ...KEY, quantity: 2, storeId: '7' },
  ],
  ['getArticleCount', undefined, 'GET /articles'],
  [
    'updateArticle',
    { oldId: '1', quantity: 3 },
    'PUT /articles',
    { oldId: '1', newId: '1', quantity: 3, identifierType: 'tcm' },
  ],
  ['deleteArticle', { id: 'a/b?' }, 'DELETE /articles/a%2Fb%3F?identifier_type=tcm'],
  ['addGiftCard', { id: '1' }, 'POST /giftcards', KEY],
  ['deleteGiftCard', { id: '1' }, 'DELETE /giftcards/1?identifier_type=tcm'],
  [
    'deleteFreeArticle',
    { id: '1', campaignId: 'c&d' },
    'DELETE /free-articles/1?identifier_type=tcm&campaign_id=c%26d',
  ],
  ['putSubscription', { subscriptionId: 's', giftData }, 'PUT /subscriptions/s', { giftData }],
  ['deleteSubscription', { subscriptionId: 's' }, 'DELETE /subscriptions/s'],
  ['getSubscriptionGiftData', { subscriptionId: 's' }, 'GET /subscriptions-gift-data/s'],
  ['getCart', { forceReload: true }, 'GET /carts?force_reload=true'],
  ['getCartForCheckout', { checkoutData }, 'POST /carts', { checkoutData }],
  ['mergeCarts', undefined, 'PUT /carts'],
  ['closeCart', undefined, 'DELETE /carts'],
  ['mergeCartAtLogin', { sourceLoginId: 'g' }, 'PUT /carts-login', { sourceLoginId: 'g' }],
  [
    'redeemGiftCard',
    { ...CARD, originalAddress: '192.0.2.1' },
    'POST /giftcards-redemptions',
    CARD,
  ],
  ['deleteGiftCardRedemption', { giftcardNumber: '60' }, 'DELETE /giftcards-redemptions/60'],
  ['redeemLoyaltyBeans', { requestedAmount: 0 }, 'PUT /loyalty-beans', { requestedAmount: 0 }],
  ['redeemVoucher', { wsacCode: 'TEN' }, 'POST /wsacs/TEN'],
  ['deleteVoucher', { wsacCode: 'TEN' }, 'DELETE /wsacs/TEN'],
  [
    'setTakeBack',
    { id: '1', takebackState: false },
    'PUT /electronic-takebacks',
    { ...KEY, takebackState: false },
  ],
  ['deleteStoreId', undefined, 'DELETE /store-id'],
  ['deleteCache', undefined, 'DELETE /cache'],
];
const ON_PLATFORM = /^(getCart|redeemLoyaltyBeans|setTakeBack|redeemGiftCard)/;

test('has 23 calls', () => {
  expect(Object.keys(setUp().client)).toEqual(CALLS.map(([name]) => name));
  expect(CALLS).toHaveLength(23);
});

test.each(CALLS)('%s sends its request', async (name, parameters, line, body) => {
  const { client, sent } = setUp({}, () => Response.json({ error: 'BUSY' }, { status: 503 }));

  await expect(client[name](parameters)).rejects.toMatchObject({ status: 503, code: 'BUSY' });
  expect(sent()).toMatchObject({ line: line.replace(' ', ' /cart') });
  expect(sent().body).toEqual(body);
  expect(sent().headers).toMatchObject({
    'x-site': 'CH_FR',
    'x-long-term-token': 'T',
    'x-csrf-token': name === 'getCart' ? '1' : 'cortado',
  });
  expect(sent().headers['x-platform']).toBe(ON_PLATFORM.test(name) ? 'BROWSER' : undefined);
});

test.each([
  ['site', { site: '' }, 'deleteCache', undefined],
  ['platform', { platform: '' }, 'getCart', undefined],
  ['originalAddress', {}, 'redeemGiftCard', CARD],
  ['id', {}, 'deleteArticle', {}],
  ['id', {}, 'deleteGiftCard', { id: '..' }],
  ['identifierType', {}, 'deleteArticle', { id: '1', identifierType: '' }],
  ['campaignId', {}, 'deleteFreeArticle', { id: '1' }],
  ['giftcardNumber', {}, 'deleteGiftCardRedemption', {}],
  ['wsacCode', {}, 'deleteVoucher', { wsacCode: '' }],
  ['subscriptionId', {}, 'deleteSubscription', {}],
])('without %s nothing is sent', async (parameter, options, name, parameters) => {
  const { client, fetch } = setUp(options);
  const error = await client[name](parameters).catch((reason) => reason);

  expect(error).toBeInstanceOf(RequiredParameterError);
  expect(error.parameter).toBe(parameter);
  expect(fetch).not.toHaveBeenCalled();
});

test('headers can be renamed and left out', async () => {
  const headerNames = { site: 'Shop', originalAddress: 'Client', csrfToken: false };
  const { client, sent } = setUp({ headerNames, authorization: 'Bearer B' });
  await client.redeemGiftCard({ ...CARD, originalAddress: '192.0.2.1' });

  expect(sent().headers).toEqual({
    accept: 'application/json',
    authorization: 'Bearer B',
    client: '192.0.2.1',
    'content-type': 'application/json',
    shop: 'CH_FR',
    'x-long-term-token': 'T',
    'x-platform': 'BROWSER',
  });
});

test("an error does not repeat a gift card's number", async () => {
  const { client } = setUp({}, () => new Response(null, { status: 500 }));

  await expect(client.deleteGiftCardRedemption({ giftcardNumber: '6011' })).rejects.toThrow(
    'DELETE /cart/giftcards-redemptions/{giftcardNumber} answered 500.',
  );
});

test('gift cards go one by one, and a limit says how many went', async () => {
  const quantityStatus = { limitType: 'CART_SIZE', limit: 2 };
  const { settings, fetch } = setUp({}, () => Response.json({ quantityStatus }, { status: 400 }));
  fetch.mockReturnValueOnce(new Response()).mockReturnValueOnce(new Response());

  const result = await createRestAdapter(settings).cart.add({
    tcm: '5',
    quantity: 4,
    isGiftCard: true,
  });
  expect(result.error.quantityStatus).toEqual({ ...quantityStatus, addedQuantity: 2 });
  expect(
    new Set(fetch.mock.calls.map(([, init]) => init.headers.get('Idempotency-Key'))).size,
  ).toBe(3);
});

test('a configuration that the backend does not name has no id', async () => {
  expect(await createRestAdapter(setUp().settings).subscriptions.configure({})).toEqual({});
});
