import { expect, test } from '@playwright/test';
import { chromiumLaunchOptions } from '../../scripts/chromium.js';
import { button } from './locators.js';

// Playwright hides scrollbars by default, and with them the shift that a scroll lock can cause.
test.use({
  launchOptions: { ...chromiumLaunchOptions(), ignoreDefaultArgs: ['--hide-scrollbars'] },
});

const colorOf = (locator, token) =>
  locator.evaluate(
    (element, name) => getComputedStyle(element).getPropertyValue(`--cortado-color-${name}`),
    token,
  );

test('a modal moves nothing behind it, and the scroll position survives', async ({ page }) => {
  await page.goto('iframe.html?id=overlays-modal--on-a-long-page');
  const opener = button(page, 'Open');
  await opener.waitFor();
  await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 600)));
  expect(await page.evaluate(() => innerWidth - document.body.offsetWidth)).toBeGreaterThan(0);
  const place = await opener.boundingBox();

  await opener.click();
  await page.mouse.move(20, 20);
  await page.mouse.wheel(0, 300);
  await page.getByRole('dialog').click({ position: { x: 10, y: 100 } });
  await expect(page.locator('html')).toHaveAttribute('data-cortado-modal-open');
  expect(await opener.boundingBox()).toEqual(place);

  await page.mouse.click(20, 20);
  await expect(opener).toBeFocused();
  expect(await opener.boundingBox()).toEqual(place);
  expect(await page.evaluate(() => scrollY)).toBe(600);
});

test('overlays keep the theme of their section, and Escape closes the topmost', async ({
  page,
}) => {
  await page.goto('iframe.html?id=overlays-modal--from-a-dark-section');
  const dialog = page.getByRole('dialog', { name: 'Delivery costs' });
  const tooltip = page.getByRole('tooltip');

  await button(page, 'Open').click();
  await button(page, 'Countries').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(button(page, 'Countries')).toBeFocused();

  await page.keyboard.press('Shift+Tab');
  // The pointer can reach only what lies on top.
  await tooltip.hover();
  const sectionColor = await colorOf(page.locator('[data-cortado-theme=coffee-dark]'), 'surface');
  expect(await colorOf(dialog, 'surface')).toBe(sectionColor);
  expect(await colorOf(tooltip, 'surface')).toBe(sectionColor);

  await page.keyboard.press('Escape');
  await expect(tooltip).toBeHidden();
  await expect(dialog).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(page.locator('html')).not.toHaveAttribute('data-cortado-modal-open');
});

test('a tooltip stands 14 px off, and the pointer can cross the gap', async ({ page }) => {
  await page.goto('iframe.html?id=overlays-tooltip--closed');
  const trigger = button(page, 'About this price');
  const tooltip = page.getByRole('tooltip');

  await trigger.hover();
  const bubble = await tooltip.boundingBox();
  const { x, y, width } = await trigger.boundingBox();
  expect(y - bubble.y - bubble.height).toBe(14);

  await page.mouse.move(x + width / 2, bubble.y + 10, { steps: 30 });
  await expect(tooltip).toBeVisible();

  await page.mouse.move(900, 600);
  await expect(tooltip).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });

  test('a tap opens a tooltip; a second tap or a touch elsewhere hides it', async ({ page }) => {
    await page.goto('iframe.html?id=overlays-tooltip--closed');
    const trigger = button(page, 'About this price');
    const tooltip = page.getByRole('tooltip');

    for (const hide of [() => trigger.tap(), () => page.touchscreen.tap(20, 600)]) {
      await trigger.tap();
      await expect(tooltip).toBeVisible();

      await hide();
      await expect(tooltip).toBeHidden();
    }
  });
});
