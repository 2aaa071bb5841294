import { CortadoProvider, Gallery, ProductTile, Slider } from 'cortado-ui';
import { english } from 'cortado-ui/sites';
import { useEffect } from 'react';

const many = (count, make) => Array.from({ length: count }, (_, position) => make(position + 1));

const tile = (number) => ({
  id: String(number),
  title: `Tile ${number}`,
  productViewUrl: `#tile-${number}`,
  price: { current: 1999 },
  flags: [{ flag: 'NEW' }, { flag: 'SUSTAINABLE' }],
  primaryImageUrl: '/first.svg',
  secondaryImageUrl: '/second.svg',
});

const scenes = {
  gallery: ({ count, value }) => (
    <Gallery
      images={many(count, (number) => ({ url: `/${number}.svg`, alt: `View ${number}` }))}
      value={value}
      style={{ maxWidth: 600 }}
    />
  ),
  slider: ({ count }) => (
    <Slider label="Seen" itemsPerView={{ '3xl': 5, '4xl': 5 }} slideCut={0}>
      {many(count, (number) => (
        <ProductTile key={number} product={tile(number)} />
      ))}
    </Slider>
  ),
  tile: () => (
    <ProductTile
      product={{ ...tile(1), siblingProducts: many(8, tile) }}
      maxThumbnails={6}
      defaultWishlisted
      onQuickBuy={() => {}}
      style={{ width: 300 }}
    />
  ),
};

export function Page({ scene, ...options }) {
  useEffect(() => document.documentElement.setAttribute('data-hydrated', ''), []);

  return <CortadoProvider language={english}>{scenes[scene](options)}</CortadoProvider>;
}
