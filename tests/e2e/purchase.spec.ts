import { expect, hydrated, open, part, test } from './fixtures.js';

test('buys two of a variant from a tile, and the cart survives a restart', async ({
  page,
  shop,
}) => {
  await open(page, '/en');
  await part(page, 'product-tile').getByRole('link', { name: /Sora/ }).first().click();
  await page.waitForURL(/bed-linen-sora/);
  await hydrated(page);

  const buyBox = part(page, 'buy-box');
  await expect(buyBox.locator('[data-part=price-current]').first()).toHaveText('€79.99');
  await buyBox.getByRole('radio', { name: /155 × 220/ }).click();
  await expect(page).toHaveURL(/article_id=bed-linen-sora-clay-155x220/);
  await expect(buyBox.locator('[data-part=price-current]').first()).toHaveText('€99.99');

  await buyBox.getByRole('button', { name: 'Increase quantity' }).click();
  await part(page, 'add-to-cart').click();
  await expect(page.getByRole('dialog', { name: 'Added to your cart' })).toContainText('Sora');
  await expect(part(page, 'cart-count')).toHaveText('2');

  await page.getByRole('dialog').getByText('Go to cart').click();
  await page.waitForURL('/en/cart');
  await hydrated(page);
  await shop.restart();
  await page.reload();

  await expect(part(page, 'cart-line')).toContainText('155 × 220');
  await expect(part(page, 'cart-total')).toHaveText('€199.98');
  await expect(part(page, 'cart-count')).toHaveText('2');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('makes the same purchase and changes it in the cart', async ({ page }) => {
    await page.goto('/en');
    await part(page, 'product-tile').getByRole('link', { name: /Sora/ }).first().click();
    await part(page, 'buy-box')
      .getByRole('link', { name: /155 × 220/ })
      .click();
    await expect(page).toHaveURL(/article_id=bed-linen-sora-clay-155x220/);
    await expect(part(page, 'buy-box').locator('[data-part=price-current]').first()).toHaveText(
      '€99.99',
    );

    await part(page, 'buy-box').getByRole('spinbutton').fill('2');
    await part(page, 'add-to-cart').click();
    await expect(part(page, 'cart-total')).toHaveText('€199.98');

    await page.getByRole('spinbutton').fill('3');
    await page.getByRole('button', { name: 'Update' }).click();
    await expect(part(page, 'cart-count')).toHaveText('3');
  });

  test('sorts, opens the menu and switches the site on a phone', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto('/en');
    await page.getByRole('button', { name: 'Menu', exact: true }).click();
    await page
      .getByRole('navigation', { name: 'Range' })
      .getByRole('link', { name: 'Coffee', exact: true })
      .click();
    await page.getByRole('combobox').selectOption('PRICE_ASC');
    await page.getByRole('button', { name: 'Sort by' }).click();
    await page.getByRole('button', { name: /Country and language/ }).click();
    await page.getByRole('link', { name: 'Polska' }).click();

    await expect(page).toHaveURL('/pl?category=coffee&sort=PRICE_ASC');
  });
});

test('sorts the listing in place', async ({ page }) => {
  await open(page, '/en?category=coffee');
  await page.getByRole('combobox').focus();
  await page.getByRole('combobox').selectOption('PRICE_ASC');

  await expect(page).toHaveURL(/sort=PRICE_ASC/);
  await expect(part(page, 'product-tile').first()).toContainText('Notturno');
  await expect(page.getByRole('combobox')).toBeFocused();
});

test('takes a subscription', async ({ page }) => {
  await open(page, '/en/products/alto-sereno');
  await page.getByRole('radio', { name: /^Subscription/ }).check();
  await page
    .getByRole('combobox', { name: 'Delivery interval' })
    .selectOption({ label: 'Every 4 weeks' });
  await part(page, 'add-to-cart').click();
  await page.getByRole('dialog', { name: 'Subscription added' }).getByText('Go to cart').click();

  await expect(part(page, 'cart-line')).toContainText('Every 4 weeks');
  await expect(part(page, 'cart-count')).toHaveText('1');
});
