import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { findChromium } from '../../scripts/chromium.js';
import { WORK_DIRECTORY, type Measure } from '../measure.js';
import { interleave, median } from '../sampling.js';
import { withShop } from '../shop/shop-process.js';

const PAGES = [
  { name: 'coffee page', path: '/de/products/alto-sereno' },
  { name: 'textile page', path: '/de/products/bed-linen-sora' },
  { name: 'listing', path: '/de' },
];

const TARGETS = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };
const MAX_LAYOUT_SHIFT = 0.01;
const REPORTS = join(WORK_DIRECTORY, 'lighthouse');

/** Lighthouse's defaults, a phone on slow 4G, in a browser that has cached nothing. */
async function audit(address: string, { name, path }: (typeof PAGES)[number]) {
  // Follows the redirect to the address with the slug, which is the one that links use.
  const { url } = await fetch(address + path, { method: 'HEAD' });
  const chrome = await launch({
    chromePath: findChromium(),
    chromeFlags: ['--headless', '--no-sandbox'],
  });

  try {
    const result = await lighthouse(url, { port: chrome.port, disableFullPageScreenshot: true });
    if (!result || result.lhr.runtimeError)
      throw new Error(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);

    writeFileSync(join(REPORTS, `${name.replace(' ', '-')}.json`), JSON.stringify(result.lhr));
    return result.lhr;
  } finally {
    chrome.kill();
  }
}

export const measure: Measure = ({ scaled }) =>
  withShop(undefined, async ({ address }) => {
    mkdirSync(REPORTS, { recursive: true });
    const reports = await interleave(PAGES, { rounds: scaled(5) }, (page) => audit(address, page));

    return PAGES.map((page) => {
      const metric = (id: string) =>
        median(reports(page).map(({ audits }) => audits[id]?.numericValue ?? NaN));
      const score = (id: string) =>
        Math.round(100 * median(reports(page).map(({ categories }) => categories[id]?.score ?? 0)));
      const speed = median(reports(page).map(({ environment }) => environment.benchmarkIndex));
      const shift = metric('cumulative-layout-shift');

      return {
        measure: `Lighthouse mobile, ${page.name}`,
        result:
          `${Object.keys(TARGETS).map(score).join(' / ')}; layout shift ${shift.toFixed(3)}; ` +
          `largest paint ${(metric('largest-contentful-paint') / 1000).toFixed(1)} s; ` +
          `blocking ${metric('total-blocking-time').toFixed(0)} ms; CPU index ${speed.toFixed(0)}`,
        target: `${Object.values(TARGETS).join(' / ')}; under ${MAX_LAYOUT_SHIFT}`,
        isMet:
          shift < MAX_LAYOUT_SHIFT &&
          Object.entries(TARGETS).every(([id, target]) => score(id) >= target),
      };
    });
  });
