import { toTileModel, type ProductTileModel, type SiteProfile } from 'cortado-ui/domain';
import { DE } from 'cortado-ui/sites';
import { sampleProducts } from '../../shop/sample/index.js';

/** The sample catalogue as tiles, in its featured order. */
export const sampleTiles = (site: SiteProfile = DE, language = 'en'): ProductTileModel[] =>
  sampleProducts({ site: site.id, language }).map((product) =>
    toTileModel(product, site, { productUrl: ({ id }) => `#/products/${id}` }),
  );

export function sampleTile(id: string, site: SiteProfile = DE, language = 'en'): ProductTileModel {
  const tile = sampleTiles(site, language).find((entry) => entry.id === id);
  if (!tile) throw new RangeError(`There is no sample product "${id}".`);

  return tile;
}
