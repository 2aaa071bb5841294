import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { storybookRoutes } from '../../../shop/server/storybook-routes.js';
import { temporaryDirectory } from '../../support/running-shop.js';

it.each([
  ['building', 'is being built', '5'],
  ['failed', 'could not be built', null],
  ['skipped', 'has not been built', null],
] as const)('says so while the Storybook is %s', async (status, text, refresh) => {
  const response = await storybookRoutes(() => ({ status })).request('/storybook/');

  expect(response.status).toBe(503);
  expect(response.headers.get('Refresh')).toBe(refresh);
  expect(await response.text()).toContain(text);
});

it('serves the built files, and keeps the story when it adds the slash', async () => {
  const directory = temporaryDirectory();
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, 'index.html'), 'Stories');
  const routes = storybookRoutes(() => ({ status: 'ready', directory }));

  expect(await (await routes.request('/storybook/')).text()).toBe('Stories');
  expect((await routes.request('/storybook/missing.js')).status).toBe(404);
  expect((await routes.request('/storybook?path=/story/a')).headers.get('Location')).toBe(
    '/storybook/?path=/story/a',
  );
});
