import { Hono } from 'hono';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { afterAll, describe, test } from 'vitest';
import { adapterContract } from 'cortado-ui/adapters/contract';

// The guide's files, as a reader would save them.
await mkdir('.cache', { recursive: true });
const folder = await mkdtemp(resolve('.cache/guide-'));
const guide = await readFile('docs/adapters.md', 'utf8');
for (const [, name, code] of guide.matchAll(/```ts\n\/\/ ([\w-]+\.ts)\n(.*?)```/gs))
  await writeFile(join(folder, name), code);

const { createMyAdapter } = await import(join(folder, 'my-adapter.ts'));
afterAll(() => rm(folder, { recursive: true }));

const variant = { sku: 'shirt-m', size: 'M', cents: 4990, stock: 8 };
const item = { handle: 'shirt', name: 'Shirt', photo: '/shirt.jpg', variants: [variant] };

/** The backend that the guide describes, with one visitor's basket. */
function createBackend() {
  let inBasket = 0;

  const app = new Hono()
    .get('/item', (c) => (c.req.query('handle') === item.handle ? c.json(item) : c.notFound()))
    .get('/items', (c) => c.json(c.req.query('category') ? [] : [item]))
    .get('/categories', (c) => c.json([]))
    .get('/basket', (c) => c.json(inBasket ? [{ item, sku: variant.sku, quantity: inBasket }] : []))
    .all('/basket', (c) => {
      const { sku, quantity } = c.req.query();
      const wanted = Number(quantity) + (c.req.method === 'POST' ? inBasket : 0);

      if (sku !== variant.sku) return c.notFound();
      if (c.req.method !== 'DELETE' && !/^[1-9]\d*$/.test(quantity)) return c.json({}, 400);
      if (wanted > variant.stock) return c.json({ stock: variant.stock }, 409);

      inBasket = wanted;
      return c.json({});
    });

  return async (url, init) => {
    init.signal.throwIfAborted();
    return app.request(url, init);
  };
}

describe("the guide's adapter", () => {
  const contract = adapterContract({
    createAdapter: () => createMyAdapter('', createBackend()),
    capabilities: [],
    productId: 'shirt',
    overLimit: { tcm: 'shirt-m', quantity: 500 },
  });
  for (const { name, run } of contract) test(name, run);
});
