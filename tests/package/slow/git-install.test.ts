import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { createProject, PRODUCT_PAGE, renderProductPage } from '../consumer.js';

test('the last commit installs from its git address and renders the product page', async () => {
  const address = `git+${pathToFileURL(process.cwd())}`;
  const project = await createProject(join(inject('folder'), 'from-git'), address);

  expect(await renderProductPage(project)).toMatch(PRODUCT_PAGE);
});
