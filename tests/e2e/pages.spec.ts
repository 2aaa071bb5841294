import { checkA11y, injectAxe } from 'axe-playwright';
import { expect, open, part, test } from './fixtures.js';

const SITES = ['de', 'at', 'ch', 'ch-fr', 'pl', 'cz', 'sk', 'hu', 'tr', 'en'];
const OTHER_PAGES = [
  '',
  '/cart',
  '/delivery-costs',
  '/size-finder',
  '/review-authenticity',
  '/subscription-help',
];

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test.use({ viewport: { width: 320, height: 700 } });

test('every sample product page hydrates without an error and fits 320 px', async ({ page }) => {
  test.slow();
  const { products } = await (await page.request.get('/api/products?page_size=100')).json();
  expect(products.length).toBeGreaterThanOrEqual(24);

  // The sites take turns, so that each language and currency is hydrated too.
  for (const [index, { id }] of products.entries()) {
    await open(page, `/${SITES[index % SITES.length]}/products/${id}`);
    await expect(part(page, 'buy-box'), id).toBeVisible();
    expect(await overflow(page), page.url()).toBe(0);
  }
});

test('the other pages pass axe and fit 320 px in Hungarian', async ({ page }) => {
  const form = {
    intent: 'add-to-cart',
    productId: 'phone-seven',
    articleId: 'phone-seven-sage-128',
  };
  await page.request.post('/hu/product-form', { form });

  for (const path of OTHER_PAGES) {
    await open(page, `/hu${path}`);
    expect(await overflow(page), path).toBe(0);
    await injectAxe(page);
    await checkA11y(page, undefined, { detailedReport: true, verbose: false });
  }
});
