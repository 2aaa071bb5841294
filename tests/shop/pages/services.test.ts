import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { englishSample, startPageShop } from '../support/page-shop.js';
import { submit, textsOf } from '../support/visitor.js';

const FINDER = '/en/storefinder/affiliate-availability?product_id=bed-linen-sora';

let shop, visitor;
beforeAll(async () => void (shop = await startPageShop()));
afterAll(() => shop?.stop());
beforeEach(() => void (visitor = shop.newVisitor()));

const read = async (path) => (await visitor.get(path)).document;

async function press(path, selector, fields = {}) {
  return submit(visitor, path, (await read(path)).querySelector(selector), fields);
}

it.each(['coffee', 'machine'])(
  'adds a %s subscription once, and changes it from the cart',
  async (type) => {
    const path = `/en/${type}-subscription`;
    const save = 'main form [type=submit]';
    const button = (await read(path)).querySelector(save);
    await submit(visitor, path, button);
    await submit(visitor, path, button);

    const { href } = (await read('/en/cart')).querySelector('main a[href*=subscription_id]');
    const refused = await press(href, save, { greetingText: 'Enjoy' });
    expect(refused.document.querySelector('details[open] [aria-invalid=true]').name).toBe(
      'emailAddress',
    );

    await press(href, save, { emailAddress: 'ida@example.com', greetingText: 'Enjoy' });
    expect(
      textsOf(await read('/en/cart'), '[data-cortado=cart-line]').filter((line) =>
        line.includes('Every'),
      ),
    ).toEqual([expect.stringContaining('ida@example.com')]);
  },
);

it('finds stores by place, and remembers a favourite', async () => {
  const names = async (query) => textsOf(await read(FINDER + query), '[data-cortado=store] h2');
  const { length } = await names('');

  expect((await names('&context=DEPOT')).length + (await names('&context=AFFILIATE')).length).toBe(
    length,
  );
  expect(await names('&place=nowhere')).toEqual([]);

  await visitor.post('/en/sign-in', { email: 'anna@example.com', password: 'sample-anna' });
  await press(FINDER, '[value=favourite]');
  expect(textsOf(await read(FINDER), 'h2 [data-cortado=flag]')).toHaveLength(1);
});

it('reserves in a store as a new guest, and cancels', async () => {
  const { href } = (await read(FINDER)).querySelector('a[href*="/reserve"]');
  const reserve = '[data-cortado=reservation-form] [type=submit]';

  expect((await press(href, reserve, { name: 'Eva', email: 'eva' })).status).toBe(400);
  const { location } = await press(href, reserve, { name: 'Eva', email: 'eva@example.com' });
  expect((await read(location)).querySelector('[data-cortado=reservation]')).not.toBeNull();

  await press(href, '[value=cancel]');
  expect((await read(href)).querySelector(reserve)).not.toBeNull();
});

it('links to no stores, subscriptions or reviews when the catalogue has none', async () => {
  const { products } = englishSample().editions[0];
  const plain = await startPageShop({
    editions: [{ products: products.filter(({ id }) => id === 'bed-linen-sora') }],
  });
  const selector =
    '[data-cortado=store-availability], footer :is([href$=subscription-help], [href$=review-authenticity])';

  async function countOn(someone) {
    const { location } = await someone.get('/en/products/bed-linen-sora');
    return (await someone.get(location)).document.querySelectorAll(selector).length;
  }

  expect(await countOn(visitor)).toBe(3);
  expect(await countOn(plain.newVisitor())).toBe(0);
  await plain.stop();
});

it('says what counts as a recommendation', async () => {
  const page = await read('/en/review-authenticity');

  expect(page.querySelector('main').textContent).toContain('Every review with four or five stars.');
});
