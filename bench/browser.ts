import { chromium, type Browser } from 'playwright';
import { chromiumLaunchOptions } from '../scripts/chromium.js';

export async function withBrowser<Result>(
  task: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch(chromiumLaunchOptions());

  try {
    return await task(browser);
  } finally {
    await browser.close();
  }
}
