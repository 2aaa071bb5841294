import { startFaultyProxy } from '../support/faulty-proxy.js';
import { expect, test as base } from './fixtures.js';

/** The adapters' default. */
const TIMEOUT_MS = 10_000;

const FAILURES = ['hangs', 'answers 500', 'answers HTML', 'drops the connection'];

/** What the browser and the shop's `onError` log for a spoiled call. Nothing else may be logged. */
const EXPECTED_LOG = /Failed to load resource|(Fetch|Response)Error: Cortado/;

interface Walk {
  /** Makes the page send the call. */
  act: () => Promise<unknown>;
  /** Checks what the page says after a failure, and clears it away. */
  failed: () => Promise<unknown>;
  /** Checks the page while the answer is late. */
  waiting?: () => Promise<unknown>;
  /** False loses the request, and not only its answer. */
  reachesShop?: boolean;
}

/** The page reaches the shop through a faulty proxy, and runs on a clock that the test can move. */
export const test = base.extend({
  async faultyProxy({ shop }, provide) {
    const proxy = await startFaultyProxy(shop.address);
    await provide(proxy);
    proxy.stop();
  },

  baseURL: ({ faultyProxy }, provide) => provide(faultyProxy.address),
  contextOptions: { reducedMotion: 'reduce' },

  /** Lets a call fail in every way, one after another. At last it is only slow, and succeeds. */
  async throughFaults({ page, faultyProxy: proxy, problems }, provide) {
    await page.clock.install();

    await provide(async (call: RegExp, { act, failed, waiting, reachesShop }: Walk) => {
      for (const failure of FAILURES) {
        await base.step(`${call.source} ${failure}`, async () => {
          const fault = failure === 'hangs' ? 'holds' : failure;
          await Promise.all([proxy.spoil(call, fault, reachesShop), act()]);
          if (failure === 'hangs') await page.clock.fastForward(TIMEOUT_MS);

          await failed();
          await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
          await expect(page.locator('main h1')).toBeVisible();
        });
      }

      const [deliver] = await Promise.all([proxy.spoil(call, 'holds'), act()]);
      proxy.mend();
      await page.clock.fastForward(TIMEOUT_MS / 5);
      await waiting?.();
      deliver();
    });

    problems.splice(0, Infinity, ...problems.filter((line) => !EXPECTED_LOG.test(line)));
  },
});
