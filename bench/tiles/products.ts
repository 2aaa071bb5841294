import type { ProductImage, ProductTileModel } from 'cortado-ui/domain';

export const TILE_COUNT = 1000;

const COLOURS = [
  ['Ton', '#b4654a'],
  ['Salbei', '#8a9a7b'],
  ['Schiefer', '#55606e'],
];

const picture = (name: string): ProductImage => ({
  url: `/pictures/${name}.webp`,
  renditions: [208, 416, 543, 800].map((width) => ({
    url: `/pictures/${name}.webp?width=${width}`,
    width,
    format: 'webp',
  })),
});

/** Half come in three colours and the others have a base price. A third are reduced and flagged. */
function product(index: number): ProductTileModel {
  const current = 999 + index * 10;
  const isReduced = index % 3 === 0;
  const hasColours = index % 2 === 0;
  const model: ProductTileModel = {
    id: `p${index}`,
    title: `Artikel ${index}`,
    subtitle: 'Gewaschenes Leinen',
    brandName: 'Sora',
    productViewUrl: `/products/p${index}`,
    primaryImage: picture('mug'),
    price: {
      current,
      ...(!hasColours && { base: current * 2, baseLabel: 'kg' }),
      ...(isReduced && { old: current * 2, bestPriceAmount: current * 2 }),
    },
    flags: isReduced ? [{ flag: 'DISCOUNT', payload: 50 }] : [],
  };
  if (!hasColours) return model;

  const siblingProducts = COLOURS.map(([name, swatchColor]) => ({
    ...model,
    swatchColor,
    webshopDimensionKey: name,
    webshopDimensionValue: name,
    productViewUrl: `/products/p${index}?dim1=${name}`,
  }));
  return { ...model, siblingProducts };
}

export const products = Array.from({ length: TILE_COUNT }, (_, index) => product(index));
