import { megabytes, type Measure } from '../measure.js';
import { median, timed } from '../sampling.js';
import { requestPage } from '../shop/request-page.js';
import { withShop, type Memory } from '../shop/shop-process.js';

const RENDERS = 20_000;
const BATCHES = 20;
/** The heap swings by a megabyte or two, so each end of the run is the median of some batches. */
const BATCHES_AT_AN_END = 3;
const CONNECTIONS = 8;

/** A leak of 120 bytes a page would reach this. */
const FLAT_BYTES = 2_000_000;

/** Every product page in every site, and each site's listing. */
async function pagesOf(address: string): Promise<string[]> {
  const sitemap = await (await fetch(`${address}/sitemap.xml`)).text();

  return [...sitemap.matchAll(/<loc>([^<]+)<\/loc>/g)].map(([, url = '']) => url);
}

export const measure: Measure = ({ scaled }) =>
  withShop(undefined, async ({ address, memory }) => {
    const pages = await pagesOf(address);
    const batchSize = scaled(RENDERS) / BATCHES;
    let requests = 0;

    async function runBatch() {
      const end = requests + batchSize;

      async function connection() {
        // No address comes twice, so a cache that is keyed by it would show as growth.
        while (requests < end)
          await requestPage(`${pages[requests % pages.length]}?n=${requests++}`);
      }

      await Promise.all(Array.from({ length: CONNECTIONS }, connection));
    }

    await runBatch();
    const batches: (Memory & { time: number })[] = [];

    for (let batch = 0; batch < BATCHES; batch++)
      batches.push({ time: await timed(runBatch), ...(await memory()) });

    const heaps = batches.map(({ heap }) => heap);
    const early = median(heaps.slice(0, BATCHES_AT_AN_END));
    const late = median(heaps.slice(-BATCHES_AT_AN_END));
    const resident = Math.max(...batches.map((batch) => batch.resident));
    const perSecond = batchSize / (median(batches.map(({ time }) => time)) / 1000);
    console.error(`        heap: ${heaps.map(megabytes).join(', ')}`);

    return [
      {
        measure: `${scaled(RENDERS).toLocaleString('en')} page renders`,
        result:
          `heap ${megabytes(early)} after warm-up and ${megabytes(late)} at the end; ` +
          `at most ${megabytes(resident)} resident; ${perSecond.toFixed(0)} requests a second`,
        target: `heap flat, within ${megabytes(FLAT_BYTES)}`,
        isMet: late - early <= FLAT_BYTES,
      },
    ];
  });
