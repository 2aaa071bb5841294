import { expect, it, onTestFinished } from 'vitest';
import { startPageShop } from '../support/page-shop.js';
import { article, product } from '../support/test-catalogue.js';
import { textsOf } from '../support/visitor.js';

const catalogueOf = (fields, stock = {}) => ({
  editions: [{ products: [product('thing', [article('1', 900, fields)])] }],
  stock,
});

async function cartWith(fields, quantity = 1) {
  const shop = await startPageShop(catalogueOf(fields));
  onTestFinished(shop.stop);

  const visitor = shop.newVisitor();
  await visitor.post('/en/product-form', {
    intent: 'add-to-cart',
    productId: 'thing',
    articleId: 'a1',
    quantity: String(quantity),
  });

  return { shop, visitor, read: async () => (await visitor.get('/en/cart')).document };
}

it('shows a mobile plan’s monthly fee', async () => {
  const { read } = await cartWith({ mobileData: { repeatedPrice: 1999 } });

  expect(textsOf(await read(), '[data-part=price-plan]')).toEqual([expect.stringMatching(/19.99/)]);
});

it.each([
  [{}, [expect.stringMatching(/10.00/)]],
  [{ isPromotionPrice: true, bestPriceDifferencePercentage: -10 }, []],
])('shows the 30-day lowest price as the buy box does, for %j', async (fields, expected) => {
  const price = { amount: 900, bestPriceAmount: 1000, ...fields };
  const { read } = await cartWith({ price, oldPrice: 1200 });

  expect(textsOf(await read(), '[data-part=price-best]')).toEqual(expected);
});
