import { screen, within } from '@testing-library/react';
import { createMemoryAdapter } from 'cortado-ui/adapters/memory';
import { loadProductPage, ProductPage, ReviewsPanel } from 'cortado-ui/product-page';
import { vi } from 'vitest';
import { renderInShop } from '../../support/render.js';

const stars = (number) => (number % 11 === 0 ? 1 : number % 5 === 0 ? 4 : 5);

/** R1 is the newest and R23 the most liked. R11 and R22 have one star, every fifth has four. */
export const reviews = Array.from({ length: 23 }, (_, position) => ({
  tcmArticleNumber: '1',
  crmGroupId: `g${position + 1}`,
  raterName: 'Ada',
  heading: `R${position + 1}`,
  starRating: stars(position + 1),
  ratingDate: `2026-01-${31 - position}`.replace(/-(\d)$/, '-0$1'),
  likesCount: position + 1,
}));

export const product = {
  id: 'mug',
  title: 'Mug',
  articles: [{ id: 'a', tcm: '1', title: 'Mug', isAvailable: true, price: { amount: 1000 } }],
};

export const backend = (options = {}) =>
  createMemoryAdapter({ products: [product], reviews, ...options });

const REVIEWS_ONLY = {
  sections: { panels: <ReviewsPanel /> },
  layout: { top: [], gallery: [], buyBox: [], details: [], below: ['panels'] },
};

/** The panel alone, with the first page that a server would have loaded. */
export async function openReviews({ adapter = backend(), ...props } = {}) {
  const onError = vi.fn();
  const initialData = props.initialData ?? (await loadProductPage(adapter, product.id));
  const list = adapter.reviews && vi.spyOn(adapter.reviews, 'list');
  const like = adapter.reviews && vi.spyOn(adapter.reviews, 'like');
  const view = renderInShop(
    <ProductPage
      {...{ adapter, initialData, onError, ...REVIEWS_ONLY, ...props }}
      productId={initialData.product.id}
    />,
  );

  return { ...view, adapter, onError, list, like };
}

/** Holds back the answer to a spied method's next call, whether or not it is aborted. */
export function holdNext(method) {
  const held = {};
  method.mockImplementationOnce(
    () => new Promise((resolve, reject) => Object.assign(held, { resolve, reject })),
  );

  return held;
}

export const panel = () => document.querySelector('[data-panel=reviews]');
export const shown = () =>
  [...document.querySelectorAll('article h4')].map((title) => title.textContent);
export const card = (heading) => screen.getByText(heading).closest('article');
export const likeButton = (heading) => within(card(heading)).getByText(/^Helpful/);
export const starRow = (count) => screen.getByLabelText(new RegExp(`^${count} stars? \\d`));
export const button = (text) => screen.getByText(text).closest('button');
export const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, position) => `R${from + position}`);
