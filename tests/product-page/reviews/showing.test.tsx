import { fireEvent, screen, waitFor } from '@testing-library/react';
import { queryReviews, ratingStatistics } from 'cortado-ui/domain';
import { loadProductPage, ProductPage } from 'cortado-ui/product-page';
import { expect, it, vi } from 'vitest';
import { serve } from '../../support/hydrate.js';
import { renderInShop } from '../../support/render.js';
import {
  backend,
  holdNext,
  likeButton,
  openReviews,
  panel,
  product,
  range,
  reviews,
  shown,
} from './reviews-page.js';

const rated = { ...product, ratingStatistics: ratingStatistics(reviews) };
const summaryLink = () => screen.queryByText('Go to the reviews')?.closest('a');

const page = (adapter, initialData) => (
  <ProductPage
    adapter={adapter}
    productId={initialData.product.id}
    url="/"
    initialData={initialData}
  />
);

async function expectShownAfter(ask) {
  const scroll = vi.spyOn(Element.prototype, 'scrollIntoView');
  await ask();

  await waitFor(() => expect(scroll.mock.contexts).toContain(panel()));
  expect(panel().open).toBe(true);
  expect(panel().querySelector('summary')).toHaveFocus();
}

it("is in the server's HTML, and hydrates with the stored likes", async () => {
  localStorage.setItem('cortado:liked-reviews', '["1/g1"]');
  const adapter = backend({ products: [rated] });
  const hydrate = serve(page(adapter, await loadProductPage(adapter, rated.id)));

  expect(shown()).toEqual(range(1, 10));
  expect(panel().open).toBe(false);
  // Only a target inside the closed panel makes a browser open it.
  expect(panel().querySelector(summaryLink().hash)).not.toBeNull();

  await hydrate();
  expect(likeButton('R1')).toHaveAttribute('aria-pressed', 'true');
});

it("opens for the buy box's stars, and again after it was closed", async () => {
  const { user } = renderInShop(
    page(backend(), { product: rated, reviews: queryReviews(reviews) }),
  );
  await expectShownAfter(() => user.click(summaryLink()));

  await user.click(screen.getByText('Customer reviews'));
  expect(panel().open).toBe(false);

  await user.click(summaryLink());
  expect(panel().open).toBe(true);
});

it("answers a host's event that came before there was a panel", async () => {
  const adapter = backend();
  const firstPage = holdNext(vi.spyOn(adapter.reviews, 'list'));
  await openReviews({ adapter, initialData: { product } });

  fireEvent(document, new Event('cortado:show-reviews', { bubbles: true }));
  expect(panel()).toBeNull();

  await expectShownAfter(() => firstPage.resolve(queryReviews(reviews)));
});

it('opens for an address that ends in #reviews', async () => {
  history.replaceState(null, '', '/#reviews');

  await expectShownAfter(openReviews);
});

it('is not linked from the stars of a product that cannot have reviews', () => {
  renderInShop(page(backend(), { product: { ...rated, id: '-1' } }));

  expect(screen.getByLabelText(/^4\.5 out of 5 stars/).closest('a')).toBeNull();
});
