import { BuyBox } from '../buy-box/BuyBox.js';
import { ProductGallery } from '../gallery/ProductGallery.js';
import { ProductPanels } from '../panels/ProductPanels.js';
import type { PageLayout, Sections } from './arrange-sections.js';
import { ProductBreadcrumb } from './ProductBreadcrumb.js';

export const DEFAULT_SECTIONS: Sections = {
  breadcrumb: <ProductBreadcrumb />,
  gallery: <ProductGallery />,
  buyBox: <BuyBox />,
  panels: <ProductPanels />,
};

export const DEFAULT_LAYOUT: PageLayout = {
  top: ['breadcrumb'],
  gallery: ['gallery'],
  buyBox: ['buyBox'],
  details: [],
  below: ['panels'],
};
