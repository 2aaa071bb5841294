import { expect, test } from '@playwright/test';

test('back to top takes the page and the next Tab to the start', async ({ page }) => {
  await page.goto('iframe.html?id=navigation-backtotop--scrolling-up');

  await page.getByRole('button', { name: 'Back to top' }).press('Enter');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);

  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Start of the page' })).toBeFocused();
});
