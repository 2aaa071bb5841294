import type { CatalogueCapability } from 'cortado-ui/adapters';
import { Hono, type Context } from 'hono';
import { shopPaths } from '../layout/paths.js';
import type { Backend } from './backend.js';
import { publicUrl } from './guards.js';
import type { ShopSettings } from './settings.js';
import { defaultStorefront, storefrontAt, storefronts, type Storefront } from './storefronts.js';

/** The most addresses that search engines read from one sitemap. */
const MAX_ADDRESSES = 50_000;
const PAGE_SIZE = 100;
const KEPT_FOR_MS = 10 * 60_000;

async function allPaths(catalogue: CatalogueCapability, slug: string): Promise<string[]> {
  const paths = shopPaths(slug);
  const found = [paths.home];

  for (let page = 1; ; page += 1) {
    const { products, total } = await catalogue.listProducts({ page, pageSize: PAGE_SIZE });

    found.push(...products.map(paths.product));
    if (page * PAGE_SIZE >= total) return found;
  }
}

/** `/sitemap.xml` with every product page; past the limit, an index of one sitemap a storefront. */
export function sitemapRoutes(backend: Backend, settings: ShopSettings) {
  // Reading the whole catalogue is the dearest thing that a visitor can ask for.
  const kept = new Map<string, Promise<string[]>>();

  function pathsOf(context: Context, storefront: Storefront): Promise<string[]> {
    const { slug } = storefront;
    const known = kept.get(slug);
    if (known) return known;

    const reading = allPaths(backend.connect(context, storefront).adapter.catalogue, slug);
    const forget = () => kept.delete(slug);

    kept.set(slug, reading);
    reading.then(() => setTimeout(forget, KEPT_FOR_MS).unref(), forget);
    return reading;
  }

  function xml(context: Context, root: 'urlset' | 'sitemapindex', paths: string[]) {
    const { origin } = publicUrl(context, settings);
    const item = root === 'urlset' ? 'url' : 'sitemap';
    const items = paths.map(
      (path) => `<${item}><loc>${(origin + path).replaceAll('&', '&amp;')}</loc></${item}>`,
    );

    return context.body(
      `<?xml version="1.0" encoding="UTF-8"?>\n` +
        `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${items.join('\n')}\n</${root}>\n`,
      200,
      { 'Content-Type': 'application/xml; charset=utf-8' },
    );
  }

  return new Hono()
    .get('/sitemap.xml', async (context) => {
      const { length } = await pathsOf(context, defaultStorefront);
      if (length * storefronts.length > MAX_ADDRESSES) {
        return xml(
          context,
          'sitemapindex',
          storefronts.map(({ slug }) => `/${slug}/sitemap.xml`),
        );
      }

      const paths = await Promise.all(
        storefronts.map((storefront) => pathsOf(context, storefront)),
      );
      return xml(context, 'urlset', paths.flat());
    })
    .get('/:site/sitemap.xml', async (context, next) => {
      const storefront = storefrontAt(context.req.param('site'));
      return storefront ? xml(context, 'urlset', await pathsOf(context, storefront)) : next();
    })
    .get('/robots.txt', (context) => {
      const { origin } = publicUrl(context, settings);
      return context.text(`User-agent: *\nDisallow: /api/\n\nSitemap: ${origin}/sitemap.xml\n`);
    });
}
