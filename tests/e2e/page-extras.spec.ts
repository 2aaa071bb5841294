import { expect, open, part, test } from './fixtures.js';

const CODE = 'Up Up Down Down Left Right Left Right'
  .split(' ')
  .map((direction) => `Arrow${direction}`)
  .concat('b', 'a');

test('the head follows the article, and holds each tag once', async ({ page }) => {
  await open(page, '/en/products/bed-linen-sora');
  await page.getByRole('radio', { name: /Sage/ }).check({ force: true });

  await expect(page).toHaveTitle(/Sage/);
  for (const tag of ['head title', '[rel=canonical]', '[property="og:image"]', '[type$="ld+json"]'])
    await expect(page.locator(tag)).toHaveCount(1);
});

test('back to top shows on the way up, and leads there', async ({ page }) => {
  await open(page, '/en/products/alto-sereno');

  await expect(async () => {
    await page.evaluate(async () => {
      scrollTo({ top: innerHeight * 1.5, behavior: 'instant' });
      await new Promise(requestAnimationFrame);
      scrollBy({ top: -50, behavior: 'instant' });
    });
    await expect(part(page, 'back-to-top')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await part(page, 'back-to-top').click();

  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test("confetti loads on the code, and falls under the shop's security policy", async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(page, '/en/products/alto-sereno');
  expect(requests.join()).not.toContain('confetti');

  for (const key of CODE) await page.keyboard.press(key);

  await page.waitForFunction(() => {
    const canvas = document.querySelector('canvas');
    if (!canvas) return false;

    // Chromium warns when one canvas is read again and again, so each look is at a copy.
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  });
  expect(requests.join()).toContain('confetti');
  await page.locator('canvas').waitFor({ state: 'detached' });
});
