import { spawn } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect as expectOnPage } from '@playwright/test';
import { chromium } from 'playwright';
import { expect, inject, onTestFinished, test } from 'vitest';
import { chromiumLaunchOptions } from '../../../scripts/chromium.js';
import { serveFolder } from '../../../scripts/static-server.js';
import { customerEnv, npmInstall, run } from '../consumer.js';

/** The copy finds the tarball where its package.json says: two folders up. */
async function buildExample(name) {
  const project = join(inject('folder'), 'examples', name);

  cpSync(join('examples', name), project, {
    recursive: true,
    filter: (path) => !/node_modules|\.next|package-lock/.test(path),
  });
  await npmInstall(project);
  await run(project, 'npm', 'run', 'build');

  return project;
}

async function openPage() {
  const browser = await chromium.launch(chromiumLaunchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const complaints: string[] = [];

  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
  });

  return { page, complaints };
}

function startNext(project, command) {
  const args = ['node_modules/.bin/next', command, '--hostname', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, args, {
    cwd: project,
    env: customerEnv,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());

  return new Promise<string>((resolve, reject) => {
    server.on('exit', (status) => reject(new Error(`next ${command} ended with ${status}.`)));
    server.stdout.on('data', (output) => {
      const [address] = String(output).match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
      if (address) resolve(address);
    });
  });
}

test('Vite: a brand colour, a changed message, a replaced section, and a purchase', async () => {
  const server = await serveFolder(join(await buildExample('vite'), 'dist'));
  onTestFinished(server.close);
  const { page, complaints } = await openPage();
  const addToCart = page.getByRole('button', { name: 'Add to basket' }).first();

  await page.goto(server.url);
  await expectOnPage(addToCart).toHaveCSS('background-color', 'rgb(11, 92, 92)');
  await expectOnPage(page.getByText('Every Stoneware mug is glazed by hand.')).toBeVisible();
  await addToCart.click();

  await expectOnPage(page.getByRole('dialog')).toContainText('Stoneware mug');
  expect(complaints).toEqual([]);
});

let nextProject;

// Only the development server reports attributes that differ at hydration.
test.each(['start', 'dev'])('next %s: server HTML, hydration and a purchase', async (command) => {
  nextProject ??= await buildExample('next');
  const url = await startNext(nextProject, command);
  const { page, complaints } = await openPage();
  page.setDefaultTimeout(120_000);

  const html = await (await fetch(`${url}/products/mug`)).text();
  expect(html).toContain('<title>Stoneware mug</title>');
  expect(html).toContain('<link rel="canonical" href="https://shop.example/products/mug"');
  expect(html).toContain('"price":"14.90","priceCurrency":"EUR"');
  expect(html).toContain('<p>Glazed <b>by hand</b>');
  expect(html).toContain('--cortado-color-accent:');
  expect(html).toContain('/_next/image?url=%2Fmug.webp');

  await page.goto(url, { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: 'Stoneware mug' }).first().click();
  await page.waitForURL('**/products/mug*');
  await page.reload({ waitUntil: 'networkidle' });
  await page.locator('[data-cortado="add-to-cart"]').first().click();
  await page.getByRole('dialog').getByRole('link', { name: /cart/ }).click();

  // The cart lives in the browser's memory, so only Next's own Link can have kept it.
  await page.getByText('Pieces in your cart: 1').waitFor();
  expect(complaints).toEqual([]);
});
