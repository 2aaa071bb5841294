import { expect, test } from '@playwright/test';

test('tab arrows move 300 px, and show only above 767 px', async ({ page }) => {
  await page.goto('iframe.html?id=disclosure-tabs--overflowing');
  const list = page.getByRole('tablist');
  const next = page.getByRole('button', { name: 'Show more tabs' });
  const previous = page.getByRole('button', { name: 'Show earlier tabs' });

  await next.click();
  await expect(list).toHaveJSProperty('scrollLeft', 300);
  await previous.click();
  await expect(previous).toBeHidden();

  await page.setViewportSize({ width: 768, height: 900 });
  await expect(next).toBeVisible();
  await page.setViewportSize({ width: 767, height: 900 });
  await expect(next).toBeHidden();

  await page.getByRole('tab').first().press('End');
  await expect(page.getByRole('tab').last()).toBeInViewport({ ratio: 0.95 });
});

test('three tabs wrap and do not scroll', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await page.goto('iframe.html?id=disclosure-tabs--wrapping');

  await expect(page.getByRole('tab').last()).toBeInViewport({ ratio: 1 });
});

test('a panel opens by keyboard, and when the browser looks for its content', async ({ page }) => {
  await page.goto('iframe.html?id=disclosure-expansionpanelgroup--on-a-phone');
  const openTitles = page.locator('details[open] h3');

  await page.locator('summary').nth(1).press('Enter');
  await expect(openTitles).toHaveText(['Preparation']);

  // An anchor reveals closed content in the same way as the browser's search.
  await page.getByText('Our house coffee').evaluate((text) => {
    text.id = 'found';
    location.hash = 'found';
  });
  await expect(openTitles).toHaveText(['Reviews']);

  await page.locator('summary').nth(2).press('Space');
  await expect(openTitles).toHaveCount(0);
});
