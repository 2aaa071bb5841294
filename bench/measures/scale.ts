import { megabytes, milliseconds, times, type Effort, type Measure, type Row } from '../measure.js';
import { interleave, median, timed } from '../sampling.js';
import { catalogueCsv, productPath } from '../shop/catalogues.js';
import { requestPage } from '../shop/request-page.js';
import { buildShop, withShop } from '../shop/shop-process.js';

const SMALL = 1000;
const LARGE = 10_000;
const VARIANTS = 3;
const PAGE_SIZE = 24;

/** What a shop with one product needs is taken off, because it would flatter the ratio. */
async function importCosts({ scaled }: Effort): Promise<Row[]> {
  const samples = await interleave([1, SMALL, LARGE], { rounds: scaled(3) }, (size) =>
    withShop(catalogueCsv(size, VARIANTS), async ({ startTime, memory }) => ({
      time: startTime,
      peak: (await memory()).peak,
    })),
  );

  function row(measure: string, key: 'time' | 'peak', format: (value: number) => string): Row {
    const total = (size: number) => median(samples(size).map((sample) => sample[key]));
    const small = total(SMALL) - total(1);
    const large = total(LARGE) - total(1);

    return {
      measure: `${measure}, 10,000 against 1,000 products`,
      result: `${times(large / small)}: ${format(large)} against ${format(small)}, above ${format(total(1))} for one product`,
      target: times(LARGE / SMALL),
      isMet: large <= (small * LARGE) / SMALL,
    };
  }

  return [
    row('Import time', 'time', (time) => `${(time / 1000).toFixed(2)} s`),
    row('Peak memory', 'peak', megabytes),
  ];
}

/** The n-th request's path. A prime stride spreads the requests over the whole catalogue. */
const PAGES = {
  'Product page': (size: number, n: number) => productPath((n * 7919) % size),
  Listing: (size: number, n: number) =>
    `/de?sort=PRICE_ASC&page=${1 + ((n * 7919) % Math.floor(size / PAGE_SIZE))}`,
};

async function latencies({ scaled }: Effort, smallAddress: string, largeAddress: string) {
  const small = { size: SMALL, address: smallAddress, requests: 0 };
  const large = { size: LARGE, address: largeAddress, requests: 0 };
  const rows: Row[] = [];

  for (const [name, path] of Object.entries(PAGES)) {
    const samples = await interleave(
      [small, large],
      { rounds: scaled(200), warmUp: scaled(100) },
      (shop) => timed(() => requestPage(shop.address + path(shop.size, shop.requests++))),
    );
    const [smallTime, largeTime] = [median(samples(small)), median(samples(large))];

    rows.push({
      measure: `${name} latency, 10,000 against 1,000 products`,
      result: `${times(largeTime / smallTime)}: ${milliseconds(largeTime)} against ${milliseconds(smallTime)}`,
      target: times(1.2),
      isMet: largeTime <= smallTime * 1.2,
    });
  }

  return rows;
}

export const measure: Measure = async (effort) => {
  buildShop();
  const imports = await importCosts(effort);
  const pages = await withShop(catalogueCsv(SMALL, VARIANTS), (small) =>
    withShop(catalogueCsv(LARGE, VARIANTS), (large) =>
      latencies(effort, small.address, large.address),
    ),
  );

  return [...pages, ...imports];
};
