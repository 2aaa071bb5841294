import type { AlternatePage, Product } from 'cortado-ui/domain';
import { findProductAddress } from '../../catalogue/products.js';
import { shopPaths } from '../../layout/paths.js';
import type { OwnServices } from '../../server/backend.js';
import { storefronts } from '../../server/storefronts.js';

/** The product in each storefront that sells it. Only the shop's own database is asked for the slugs there. */
export async function alternatesOf(
  product: Product,
  own: OwnServices | undefined,
): Promise<AlternatePage[]> {
  const pages = storefronts.map(async ({ slug, locale, site, languageCode: language }) => {
    const there = own
      ? await findProductAddress(own.services.database.read, { site, language }, product.id)
      : product;

    return there ? [{ hrefLang: locale, href: shopPaths(slug).product(there) }] : [];
  });

  return (await Promise.all(pages)).flat();
}
