import { CZ, DE, PL, SK, TR } from 'cortado-ui/sites';
import { expect, test } from 'vitest';
import { single } from '../../support/products.js';
import { openPage, part } from './shop.js';

const subscription = {
  ...single({ price: { amount: 900 }, oldPrice: 1000 }),
  productType: 'COFFEE_SUBSCRIPTION',
};

test.each([
  ['DE', true, false, DE],
  ['TR', true, false, TR],
  ['PL', false, true, PL],
  ['CZ', false, true, CZ],
  ['SK', false, true, SK],
])(
  'the price of a subscription on %s has a flag: %s, words for the old price: %s',
  async (_name, hasFlag, isWorded, site) => {
    await openPage(subscription, { site });
    const price = part('buy-box').querySelector('[data-cortado=price]');

    expect(price.querySelector('[data-cortado=flag]') !== null).toBe(hasFlag);
    expect(/without.*subscription/i.test(price.textContent)).toBe(isWorded);
    expect(price.querySelector('del') === null).toBe(isWorded);
  },
);
