import { expect, test } from '@playwright/test';

test('the toolbar globals set theme and language', async ({ page }) => {
  await page.goto('iframe.html?id=actions-button--secondary&globals=theme:dark;language:pl');
  const provider = page.locator('[data-cortado="provider"]');

  await expect(provider).toHaveAttribute('data-cortado-theme', 'dark');
  await expect(provider).toHaveAttribute('lang', 'pl');
});
