import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { cachedBuild, fingerprint } from '../../../shop/launch/build-cache.js';
import { temporaryDirectory } from '../../support/running-shop.js';

let cache;
beforeEach(() => void (cache = temporaryDirectory()));
afterEach(() => rmSync(cache, { recursive: true }));

async function build(directory) {
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, 'server.js'), '');
}

it('names a build by the content of its source and by its mode', () => {
  const file = join(cache, 'source.ts');
  const nameOf = (content, mode) => (writeFileSync(file, content), fingerprint([file], mode));

  expect(nameOf('a', 'production')).toBe(nameOf('a', 'production'));
  expect(nameOf('a', 'production')).not.toBe(nameOf('b', 'production'));
  expect(nameOf('a', 'production')).not.toBe(nameOf('a', 'development'));
});

it('builds once', async () => {
  const counted = vi.fn(build);
  const first = await cachedBuild(cache, 'one', counted);

  expect(await cachedBuild(cache, 'one', counted)).toBe(first);
  expect(counted).toHaveBeenCalledOnce();
});

it('never offers a build that failed halfway', async () => {
  const failing = (directory) =>
    build(directory).then(() => Promise.reject(new Error('Syntax error')));
  await expect(cachedBuild(cache, 'one', failing)).rejects.toThrow('Syntax error');

  expect(existsSync(join(cache, 'builds/one'))).toBe(false);
});

it('takes the build of a shop that finished first', async () => {
  const slower = (directory) => build(join(cache, 'builds/one')).then(() => build(directory));

  expect(await cachedBuild(cache, 'one', slower)).toBe(join(cache, 'builds/one'));
});

it('removes old builds, but not one that a running shop serves', async () => {
  const inUse = await cachedBuild(cache, 'in-use', build);
  await build(join(cache, 'builds/abandoned'));
  await cachedBuild(cache, 'new', build);

  expect(existsSync(inUse)).toBe(true);
  expect(existsSync(join(cache, 'builds/abandoned'))).toBe(false);
});
