import { expect, test } from '@playwright/test';

const fontSize = (locator) =>
  locator.evaluate((element) => {
    const scale = element instanceof SVGElement ? element.getScreenCTM().a : 1;
    return parseFloat(getComputedStyle(element).fontSize) * scale;
  });

test('the letter of an energy label is as large as the price beside it', async ({ page }) => {
  await page.goto('iframe.html?id=legal-energylabel--sizes');

  for (const index of [0, 1, 2]) {
    const letter = await fontSize(page.locator('[data-part="energy-label-class"]').nth(index));
    const price = await fontSize(page.locator('[data-part="price-current"]').nth(index));

    expect(letter).toBeCloseTo(price, 0);
  }
});

test('the full energy label opens on Enter, and Escape returns the focus', async ({ page }) => {
  await page.goto('iframe.html?id=legal-energylabel--beside-a-price');
  const label = page.getByRole('link', { name: /Energy efficiency class B/ });

  await label.press('Enter');
  await expect(page.getByRole('dialog').getByRole('img')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');

  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(label).toBeFocused();
});

test('Enter on a variant follows no link, and the arrows choose', async ({ page }) => {
  await page.goto('iframe.html?id=product-variantpicker--segmented');

  await page.getByRole('radio', { name: 'Pads' }).press('Enter');
  await expect(page.getByRole('radio', { name: 'Pads' })).toBeChecked();
  await page.keyboard.press('ArrowRight');

  await expect(page.getByRole('radio', { name: 'Whole bean', checked: true })).toBeFocused();
  expect(page.url()).not.toContain('#');
});

// Each in the language whose words are longest there.
for (const [id, language] of [
  ['pricing-price--reduced', 'fr'],
  ['pricing-hirepurchase--interest-free', 'pl'],
  ['product-variantpicker--forced-colours', 'fr'],
  ['reviews-ratinghistogram--unfiltered', 'sk'],
]) {
  test(`${id} fits 320 px in ${language}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(`iframe.html?id=${id}&globals=language:${language}`);
    await page.locator('[data-cortado="provider"] [data-part]').first().waitFor();

    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}
