import { CortadoProvider } from 'cortado-ui';
import { createMemoryAdapter } from 'cortado-ui/adapters/memory';
import { ProductPage } from 'cortado-ui/product-page';
import { DE, english } from 'cortado-ui/sites';
import { renderToString } from 'react-dom/server';
import { sampleProducts, sampleReviews } from '../../../shop/sample/index.js';

export const catalogue = sampleProducts({ site: 'DE', language: 'en' });

export const sample = (id, site = { id: 'DE', language: english }) =>
  sampleProducts({ site: site.id, language: site.language.code }).find((entry) => entry.id === id);

export const plainProduct = {
  id: 'plain',
  title: 'Plain',
  articles: [{ id: 'a', tcm: '1', title: 'Plain', isAvailable: true, price: { amount: 1000 } }],
};

export const pageOf = (product, props = {}) => (
  <ProductPage
    adapter={createMemoryAdapter({ products: [product], reviews: sampleReviews })}
    productId={product.id}
    initialData={{ product }}
    url="/"
    {...props}
  />
);

/** What a browser without scripts gets. */
export function serverPage(product, props = {}, site = { ...DE, language: english }) {
  const page = document.createElement('div');
  page.innerHTML = renderToString(
    <CortadoProvider site={site}>{pageOf(product, props)}</CortadoProvider>,
  );

  return page;
}

export const part = (root, name) => root.querySelector(`[data-cortado='${name}']`);

export const panelIds = (root) =>
  [...root.querySelectorAll('[data-panel]')].map(({ dataset }) => dataset.panel);

/** The value beside a label. */
export const factOf = (root, label) =>
  [...root.querySelectorAll('dt')].find(({ textContent }) => textContent === label)
    ?.nextElementSibling;
