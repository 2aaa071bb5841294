import { megabytes, type Measure } from '../measure.js';
import { median, timed } from '../sampling.js';
import { requestPage } from '../shop/request-page.js';
import { withShop, type Memory } from '../shop/shop-process.js';

const RENDERS = 20_000;
const BATCHES = 10;
const CONNECTIONS = 8;

/** A leak of 100 bytes a page would reach this over all renders. */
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
        while (requests < end) await requestPage(`${pages[requests % pages.length]}?n=${requests++}`);
      }

      await Promise.all(Array.from({ length: CONNECTIONS }, connection));
    }

    await runBatch();
    const warm = await memory();
    const batches: (Memory & { time: number })[] = [];

    for (let batch = 0; batch < BATCHES; batch++)
      batches.push({ time: await timed(runBatch), ...(await memory()) });

    const last = batches.at(-1) ?? warm;
    const perSecond = batchSize / (median(batches.map(({ time }) => time)) / 1000);
    console.error(`        heap: ${[warm, ...batches].map(({ heap }) => megabytes(heap)).join(', ')}`);

    return [
      {
        measure: `${scaled(RENDERS).toLocaleString('en')} page renders`,
        result:
          `heap ${megabytes(warm.heap)} after warm-up and ${megabytes(last.heap)} at the end; ` +
          `${megabytes(last.resident)} resident; ${perSecond.toFixed(0)} requests a second`,
        target: `heap flat, within ${megabytes(FLAT_BYTES)}`,
        isMet: last.heap - warm.heap <= FLAT_BYTES,
      },
    ];
  });
