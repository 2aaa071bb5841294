import { afterAll, beforeAll, expect, it } from 'vitest';
import { englishSample, startPageShop } from '../support/page-shop.js';
import { textsOf } from '../support/visitor.js';

/** Would end any attribute, script or title that it was put into as it is. */
const MARKUP = `"'></script></title><!--x--><img data-injected src=x> $& ş`;
const SCRIPT_ADDRESS = ' Java\tScript:void(0)';
/** The one `label` that is a code, not a wording. */
const ENERGY_CLASS = /^[A-G]\+*$/;

/** The sample catalogue with markup after every wording, and a script for every address. */
function withMarkup(value, key = '') {
  if (Array.isArray(value)) return value.map((item) => withMarkup(item, key));
  if (value && typeof value === 'object')
    return Object.fromEntries(Object.entries(value).map(([k, item]) => [k, withMarkup(item, k)]));
  if (typeof value !== 'string' || ENERGY_CLASS.test(value)) return value;
  if (/url$|href|link$/i.test(key)) return SCRIPT_ADDRESS;

  return /title|name|label|heading|text|content/i.test(key) || value.includes(' ')
    ? value + MARKUP
    : value;
}

const sample = englishSample();
const [edition] = sample.editions;
const catalogue = {
  ...sample,
  editions: [
    { ...edition, products: withMarkup(edition.products), reviews: withMarkup(edition.reviews) },
  ],
  stores: withMarkup(sample.stores),
};

let shop;
beforeAll(async () => void (shop = await startPageShop(catalogue)));
afterAll(() => shop?.stop());

function expectOnlyText({ status, document }) {
  const addresses = [...document.querySelectorAll('[href], [src]:not(img), [action], [formaction]')]
    .flatMap((element) =>
      ['href', 'src', 'action', 'formaction'].map((name) => element.getAttribute(name)),
    )
    .filter((address) => address && URL.parse(address)?.protocol === 'javascript:');

  expect(status).toBeLessThan(500);
  expect(document.querySelector('[data-injected]')?.parentElement.outerHTML).toBeUndefined();
  expect(addresses).toEqual([]);
  // Also what React puts in place of an address that reached it unchecked.
  expect(document.body.innerHTML).not.toContain('React has blocked');
  for (const { textContent } of document.querySelectorAll('script[type*=json]'))
    JSON.parse(textContent);
  expect(textsOf(document, 'header, main').join()).toContain(MARKUP);
}

it.each(edition.products.map(({ id }) => id))('keeps every text of %s as text', async (id) => {
  const visitor = shop.newVisitor();
  const { location } = await visitor.get(`/en/products/${id}`);
  const page = await visitor.get(location);

  expect(location).toMatch(/^\/en\/products\/[\w-]+\/[\w%-]+$/);
  expect(page.status).toBe(200);
  expectOnlyText(page);
  expect(textsOf(page.document, 'h1')[0]).toContain(MARKUP);
});

it('keeps what a shopper types, and the catalogue around it, as text on every other page', async () => {
  const visitor = shop.newVisitor();
  const account = { name: MARKUP, email: 'eva@example.com', password: 'long enough' };
  const query = new URLSearchParams({ product_id: 'bed-linen-sora', place: MARKUP, [MARKUP]: '1' });
  const [{ id: articleId, tcm }] = edition.products.find(({ id }) => id === 'phone-seven').articles;
  const phone = { productId: 'phone-seven', articleId, tcm };

  expectOnlyText(await visitor.post('/en/sign-in', { email: MARKUP }));
  expectOnlyText(await visitor.post('/en/register', { ...account, email: MARKUP }));
  expect((await visitor.post('/en/register', account)).status).toBe(303);
  await visitor.post('/en/product-form', { intent: 'add-to-cart', ...phone });
  await visitor.post('/en/product-form', { intent: 'wishlist-add', ...phone });

  expectOnlyText(await visitor.post('/en/cart', { intent: 'voucher', code: MARKUP }));
  expectOnlyText(await visitor.post('/en/coffee-subscription', { greetingText: MARKUP }));
  for (const path of [
    '',
    '/sign-in',
    '/wishlist',
    '/machine-subscription',
    '/storefinder/reserve?product_id=bed-linen-sora',
    `/storefinder/affiliate-availability?${query.toString()}`,
  ])
    expectOnlyText(await visitor.get(`/en${path}`));
});
