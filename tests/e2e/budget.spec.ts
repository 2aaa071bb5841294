import { BUDGETS } from '../../scripts/bundle-size.js';
import { measurePageScripts, productPageScripts } from '../../scripts/page-scripts.js';
import { expect, test } from './fixtures.js';

const PRODUCT = 'alto-sereno';

test('a product page names no more JavaScript than its budget, in any language', async ({
  shop,
}) => {
  const pages = await productPageScripts(shop.address, PRODUCT);
  console.log(`product page: ${pages[0].bytes} bytes on ${pages[0].page}`);

  expect(pages[0].bytes).toBeGreaterThan(0);
  expect(pages.filter(({ bytes }) => bytes > BUDGETS.productPage)).toEqual([]);
});

for (const site of ['de', 'hu']) {
  test(`the scripts that /${site} names are enough to hydrate and to buy`, async ({
    page,
    shop,
  }) => {
    const named = await measurePageScripts(`${shop.address}/${site}/products/${PRODUCT}`);
    // Every other script is left waiting.
    await page.route(
      ({ href, pathname }) => pathname.endsWith('.js') && !named.scripts.includes(href),
      () => {},
    );

    await page.goto(named.page, { waitUntil: 'commit' });
    await page.locator('html[data-hydrated]').waitFor();
    await page.locator('[data-cortado="add-to-cart"]').click();

    await expect(page.getByRole('dialog')).toBeVisible();
  });
}
