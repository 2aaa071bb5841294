import { BuyBox } from '../buy-box/BuyBox.js';
import { EasterEgg } from '../easter-egg/EasterEgg.js';
import { ProductGallery } from '../gallery/ProductGallery.js';
import type { PageLayout, Sections } from './arrange-sections.js';
import { LateSection } from './LateSection.js';
import { ProductBreadcrumb } from './ProductBreadcrumb.js';

export const DEFAULT_SECTIONS: Sections = {
  breadcrumb: <ProductBreadcrumb />,
  gallery: <ProductGallery />,
  buyBox: <BuyBox />,
  description: <LateSection id="description" />,
  panels: <LateSection id="panels" />,
  faq: <LateSection id="faq" />,
  lastSeen: <LateSection id="lastSeen" />,
  footnotes: <LateSection id="footnotes" />,
  chat: <LateSection id="chat" />,
  backToTop: <LateSection id="backToTop" />,
  structuredData: <LateSection id="structuredData" />,
  easterEgg: <EasterEgg />,
};

export const DEFAULT_LAYOUT: PageLayout = {
  top: ['breadcrumb'],
  gallery: ['gallery'],
  buyBox: ['buyBox', 'chat'],
  details: ['description'],
  below: ['panels', 'faq', 'lastSeen', 'footnotes'],
  floating: ['backToTop', 'structuredData', 'easterEgg'],
};
