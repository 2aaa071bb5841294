import { expect, test } from '@playwright/test';

test('the toolbar globals set theme and language', async ({ page }) => {
  await page.goto('iframe.html?id=actions-button--secondary&globals=theme:dark;language:pl');
  const provider = page.locator('[data-cortado="provider"]');

  await expect(provider).toHaveAttribute('data-cortado-theme', 'dark');
  await expect(provider).toHaveAttribute('lang', 'pl');
});

test("a component's docs page has its purpose and a props table with real values", async ({
  page,
}) => {
  await page.goto('iframe.html?id=pricing-price--docs&viewMode=docs');
  const size = page.getByRole('row').filter({ has: page.getByText('size', { exact: true }) });

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Price');
  await expect(size).toContainText('"XL"');
});

test('last-seen tiles load as the first thing inside a box that clips', async ({ page }) => {
  await page.goto('iframe.html?id=product-page-last-seen--docs&viewMode=docs');

  await expect(page.locator('[data-cortado="product-tile"]').first()).toBeVisible();
});

for (const id of ['product-page-buy-box', 'product-page-quick-buy']) {
  test(`the docs page of ${id} shows its story and stays at the top`, async ({ page }) => {
    await page.goto(`iframe.html?id=${id}--docs&viewMode=docs`);

    await expect(page.locator('[data-cortado="price"]').first()).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 }).first()).toBeInViewport();
  });
}
