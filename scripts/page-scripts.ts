import { gzipSync } from 'node:zlib';

/** A site for each language of the shop. */
const SITES = ['de', 'en', 'ch-fr', 'pl', 'cz', 'sk', 'hu', 'tr'];

export interface PageScripts {
  page: string;
  /** The addresses of the scripts that the page's HTML loads or preloads. */
  scripts: string[];
  /** Their gzipped size, each file on its own. */
  bytes: number;
}

async function read(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);

  return response.text();
}

export async function measurePageScripts(page: string): Promise<PageScripts> {
  const tags = (await read(page)).matchAll(/<(?:script|link)[^>]* (?:src|href)="([^"]+\.js)"/g);
  const scripts = [...tags].map(([, path = '']) => new URL(path, page).href);
  const sources = await Promise.all(scripts.map(read));
  const bytes = sources.reduce((sum, source) => sum + gzipSync(source, { level: 9 }).length, 0);

  return { page, scripts, bytes };
}

/** The product's page in each language, the heaviest first. */
export async function productPageScripts(shop: string, productId: string): Promise<PageScripts[]> {
  const pages: PageScripts[] = [];
  for (const site of SITES)
    pages.push(await measurePageScripts(`${shop}/${site}/products/${productId}`));

  return pages.toSorted((a, b) => b.bytes - a.bytes);
}
