import { expect } from '@playwright/test';
import { part } from './locators.js';
import { test } from './served-page/fixtures.js';

test('a tile has thumbnails by width, and its second picture on hover from 980 px', async ({
  page,
  serve,
}) => {
  await serve({ scene: 'tile' });

  for (const [width, count] of [
    [667, 3],
    [668, 4],
    [1279, 4],
    [1280, 5],
    [1919, 5],
    [1920, 6],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await expect(part(page, 'tile-siblings').getByRole('link')).toHaveText([
      ...Array(count).fill(''),
      `+${8 - count}`,
    ]);
  }

  const second = page.locator('img[src="/second.svg"]');
  await page.setViewportSize({ width: 980, height: 900 });
  await expect(second).toHaveCSS('opacity', '0');
  await part(page, 'tile-pictures').hover();
  await expect(second).toHaveCSS('opacity', '1');
  await expect(second).toBeInViewport();

  await page.setViewportSize({ width: 979, height: 900 });
  await expect(second).not.toBeInViewport({ ratio: 0.05 });
});

test('a narrow tile keeps the words of its flags whole', async ({ page, serve }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await serve({ scene: 'slider', count: 2 });
  const heightOf = async (text) => (await page.getByText(text).first().boundingBox()).height;

  expect(await heightOf('Sustainable')).toBe(await heightOf('New'));
});
