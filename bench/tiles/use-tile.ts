import type { ProductTileModel } from 'cortado-ui/domain';
import { useState } from 'react';

export interface TileProps {
  product: ProductTileModel;
  onQuickBuy: (id: string) => void;
}

export const HEART =
  'M2 9.5a5.5 5.5 0 0 1 10-3.2 5.5 5.5 0 0 1 10 3.2c0 2.3-1.5 4-3 5.5l-7 6.5-7-6.5c-1.5-1.5-3-3.2-3-5.5';
export const PLUS = 'M5 12h14M12 5v14';

const euros = new Intl.NumberFormat('de-DE', { style: 'currency', currency: 'EUR' });
const money = (amount: number) => euros.format(amount / 100);

/** The state and the texts of the other candidates' tiles, with no more work than they need. */
export function useTile({ product: model, onQuickBuy }: TileProps) {
  const [chosen, choose] = useState(0);
  const [isWishlisted, setIsWishlisted] = useState(false);
  const product = model.siblingProducts?.[chosen] ?? model;
  const { title, price, primaryImage, flags } = product;

  return {
    title,
    brand: product.brandName,
    subtitle: product.subtitle,
    href: product.productViewUrl,
    picture: {
      src: primaryImage?.url,
      srcSet: primaryImage?.renditions?.map(({ url, width }) => `${url} ${width}w`).join(', '),
      sizes: '(min-width: 1440px) 304px, (min-width: 980px) 23vw, 46vw',
      loading: 'lazy' as const,
    },
    flag: flags?.[0] && `−${flags[0].payload} %`,
    price: price && money(price.current),
    previousPrice: price?.old && money(price.old),
    basePrice: price?.base && `${money(price.base)}/${price.baseLabel}`,
    lowestPrice:
      price?.bestPriceAmount &&
      `Niedrigster Preis der letzten 30 Tage: ${money(price.bestPriceAmount)}`,
    swatches: model.siblingProducts?.map((sibling, index) => ({
      colour: sibling.swatchColor ?? '',
      link: {
        href: sibling.productViewUrl,
        'aria-label': sibling.webshopDimensionValue,
        'aria-current': index === chosen || undefined,
        onClick(event: { preventDefault: () => void }) {
          event.preventDefault();
          choose(index);
        },
      },
    })),
    heart: {
      'aria-label': `${title} merken`,
      'aria-pressed': isWishlisted,
      onClick: () => setIsWishlisted(!isWishlisted),
    },
    quickBuy: { 'aria-label': `${title} in den Warenkorb`, onClick: () => onQuickBuy(product.id) },
  };
}
