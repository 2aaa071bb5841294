import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeEach, expect, test } from 'vitest';
import { openBaselines } from './baselines.js';
import { CHANGES, CURRENT } from './folders.js';

const KEY = 'linux-x64-chromium-1';
let root;

beforeEach(() => {
  sharp.cache(false);
  root = mkdtempSync(join(tmpdir(), 'cortado-visual-'));
  mkdirSync(join(root, CURRENT), { recursive: true });

  return () => rmSync(root, { recursive: true });
});

function takeScreenshot(id, { height = 10, firstPixel = 255 } = {}) {
  const pixels = Buffer.alloc(10 * height * 3, 255).fill(firstPixel, 0, 3);

  return sharp(pixels, { raw: { width: 10, height, channels: 3 } }).toFile(
    join(root, CURRENT, `${id}.png`),
  );
}

async function withCommitted(id) {
  await takeScreenshot(id);
  await openBaselines(KEY, { root, commit: true }).record(id);

  return openBaselines(KEY, { root });
}

test.each([
  [{ firstPixel: 252 }, 'pixels changed: 1'],
  [{ height: 11 }, 'was 10×10, is 10×11'],
])('%o is a change, and leaves three images', async (change, reason) => {
  const baselines = await withCommitted('a');
  await takeScreenshot('a', change);

  expect((await baselines.compare(['a'])).changes).toEqual([{ id: 'a', reason }]);
  expect(readdirSync(join(root, CHANGES))).toEqual([
    'a.after.png',
    'a.before.png',
    'a.difference.png',
  ]);

  await baselines.record('a');
  expect((await baselines.compare(['a'])).changes).toEqual([]);
});

test('under a known key, what is missing on either side is reported', async () => {
  const baselines = await withCommitted('gone');
  await takeScreenshot('new');

  expect(await baselines.compare(['new', 'crashed'])).toEqual({
    changes: [
      { id: 'new', reason: 'no baseline' },
      { id: 'crashed', reason: 'no screenshot was taken' },
    ],
    recorded: [],
  });
  expect(baselines.obsolete(['new', 'crashed'])).toEqual(['gone']);
});

test('under an unknown key, the first run records and the second compares', async () => {
  await withCommitted('a');
  const baselines = openBaselines('darwin-arm64-chromium-2', { root });

  expect(baselines.isCommitted).toBe(false);
  expect(await baselines.compare(['a'])).toEqual({ changes: [], recorded: ['a'] });

  await takeScreenshot('a', { firstPixel: 0 });
  expect((await baselines.compare(['a'])).changes).toHaveLength(1);
});
