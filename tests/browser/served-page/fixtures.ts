import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { build } from 'vite';
import { sourceBuild } from '../../../scripts/source-build.js';

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900"><circle cx="450" cy="450" r="400"/></svg>';

const bundle = (side: 'server' | 'client', outDir: string) =>
  build({
    configFile: false,
    logLevel: 'error',
    plugins: [sourceBuild()],
    ssr: { noExternal: ['styled-components'] },
    build: {
      outDir,
      emptyOutDir: false,
      minify: false,
      ssr: side === 'server',
      rolldownOptions: {
        input: join(import.meta.dirname, `${side}.tsx`),
        output: { entryFileNames: side === 'server' ? 'server.mjs' : 'client.js' },
      },
    },
  });

/** Components that Node renders and Chromium hydrates, which a Storybook cannot show. */
export const test = base.extend({
  built: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      // Within node_modules, the server's bundle finds its dependencies.
      await mkdir('node_modules/.cache', { recursive: true });
      const directory = await mkdtemp(resolve('node_modules/.cache/served-page-'));
      await Promise.all([bundle('server', directory), bundle('client', directory)]);

      const server = await import(pathToFileURL(join(directory, 'server.mjs')).href);
      await provide({ directory, server });
      await rm(directory, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  /** Shows the server's HTML, and gives the function that lets the scripts arrive. */
  serve: async ({ page, built: { directory, server } }, provide) => {
    const problems: string[] = [];
    page.on('pageerror', ({ message }) => problems.push(message));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) problems.push(message.text());
    });

    await provide(async (props) => {
      let release;
      const released = new Promise((done) => (release = done));

      await page.route('**/*', async (route) => {
        const { pathname } = new URL(route.request().url());
        if (pathname === '/')
          return route.fulfill({ contentType: 'text/html', body: server.render(props) });
        if (!pathname.endsWith('.js'))
          return route.fulfill({ contentType: 'image/svg+xml', body: PICTURE });

        await released;
        return route.fulfill({ path: join(directory, pathname) });
      });
      await page.goto('http://shop.test/', { waitUntil: 'commit' });
      await page.locator('script').waitFor({ state: 'attached' });

      return async function hydrate() {
        release();
        await page.locator('html[data-hydrated]').waitFor();
      };
    });

    expect(problems).toEqual([]);
  },

  /** Shows the page and waits until it has hydrated. */
  open: ({ serve }, provide) =>
    provide(async (props) => {
      const hydrate = await serve(props);
      await hydrate();
    }),
});
