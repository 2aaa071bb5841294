import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { documentAddress, sizedImage } from '../../../shop/images/addresses.js';
import { fingerprint } from '../../../shop/images/fingerprint.js';
import { createImageRoutes } from '../../../shop/images/index.js';
import { createRenditionCache } from '../../../shop/images/rendition-cache.js';
import { temporaryDirectory } from '../../support/running-shop.js';

const directory = temporaryDirectory();
const sourceDirectory = join(directory, 'source');
const routes = createImageRoutes({ sourceDirectory, cacheDirectory: join(directory, 'cache') });

beforeAll(async () => {
  const picture = sharp({ create: { width: 40, height: 10, channels: 4, background: '#0000' } });

  mkdirSync(sourceDirectory);
  await picture.toFile(join(sourceDirectory, 'mug.webp'));
  await picture.toFile(join(directory, 'outside.webp'));
  writeFileSync(join(sourceDirectory, 'sheet.pdf'), '%PDF');
});

afterAll(() => rmSync(directory, { recursive: true }));

it('serves every address that it offers, in that width and format, to be kept', async () => {
  const version = fingerprint(readFileSync(join(sourceDirectory, 'mug.webp')));
  const { url, renditions } = sizedImage('mug', version);

  for (const file of [{ url, width: 543, format: 'jpeg' }, ...renditions]) {
    const response = await routes.request(file.url);
    const { width, format } = await sharp(await response.arrayBuffer()).metadata();

    expect({ url: file.url, width, format }).toEqual(file);
    expect(response.headers.get('Content-Type')).toBe(`image/${format}`);
    expect(response.headers.get('Cache-Control')).toContain('immutable');
  }
});

it('does not let a browser keep a picture for ever under another version', async () => {
  const response = await routes.request('/images/104/mug.webp?v=old');

  expect(response.headers.get('Cache-Control')).toBe('public, max-age=3600');
});

it.each([
  ['209/mug.webp', 'Pictures come 104, 208, 416, 543, 800, 1200 px wide, as webp or jpeg.'],
  ['99999/mug.webp', 'Pictures come'],
  ['0208/mug.webp', 'Pictures come'],
  ['208.0/mug.webp', 'Pictures come'],
  ['208/mug.avif', 'Pictures come'],
  ['208/mug.constructor', 'Pictures come'],
  ['208/..%2Foutside.webp', 'Pictures come'],
  ['208/cup.webp', 'There is no such picture.'],
  ['documents/mug.webp', 'There is no such document.'],
  ['documents/other.pdf', 'There is no such document.'],
])('refuses %s', async (path, message) => {
  const response = await routes.request(`/images/${path}`);

  expect(response.status).toBe(404);
  expect(await response.text()).toContain(message);
});

it('serves a data sheet', async () => {
  const response = await routes.request(documentAddress('sheet', '1'));

  expect(response.headers.get('Content-Type')).toBe('application/pdf');
  expect(await response.text()).toBe('%PDF');
});

it('makes a file once, for requests at the same time and after a restart', async () => {
  const folder = join(directory, 'once');
  const make = vi.fn(async () => Buffer.from('made'));
  const cached = createRenditionCache(folder);

  await Promise.all([cached('a', make), cached('a', make)]);

  expect(String(await createRenditionCache(folder)('a', make))).toBe('made');
  expect(make).toHaveBeenCalledOnce();
  expect(readdirSync(folder)).toEqual(['a']);
});

it('tries again after a failure, and serves what it cannot store', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const cached = createRenditionCache(join(directory, 'outside.webp', 'no-folder'));

  await expect(cached('a', () => Promise.reject(new Error('Broken')))).rejects.toThrow('Broken');
  expect(String(await cached('a', async () => Buffer.from('made')))).toBe('made');
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('could not be cached'));
  warn.mockRestore();
});
