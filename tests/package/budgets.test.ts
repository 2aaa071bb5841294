import { expect, inject, test } from 'vitest';
import { BUY_BOX_SET, measureBundle } from '../../scripts/bundle-size.js';

test.each([
  { name: 'the buy-box set', names: BUY_BOX_SET, budget: 30_000 },
  { name: 'the provider with Price', names: ['CortadoProvider', 'Price'], budget: 18_000 },
])('$name stays within $budget bytes', async ({ name, names, budget }) => {
  const { initial, onFirstUse, modules } = await measureBundle(
    `export { ${names} } from 'cortado-ui';`,
    inject('project'),
  );
  const files = Object.keys(modules);
  const unwanted = /swiper|dompurify|polished|tanstack|floating-ui|languages\/(?!de\/)/;
  console.log(`${name}: ${initial} bytes, and ${onFirstUse} on first use`);

  expect(files).toContainEqual(expect.stringContaining('node_modules/styled-components/'));
  expect(files.filter((file) => unwanted.test(file))).toEqual([]);
  expect(initial).toBeLessThanOrEqual(budget);
});
