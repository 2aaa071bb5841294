import { act, screen, waitFor } from '@testing-library/react';
import { queryReviews } from 'cortado-ui/domain';
import { loadProductPage } from 'cortado-ui/product-page';
import { describe, expect, it, vi } from 'vitest';
import {
  backend,
  button,
  card,
  holdNext,
  openReviews,
  panel,
  product,
  range,
  reviews,
  shown,
  starRow,
} from './reviews-page.js';

const MORE = 'Show more reviews';
const expectShown = (headings) => waitFor(() => expect(shown()).toEqual(headings));

it("starts with the server's page, and asks for nothing", async () => {
  const { list } = await openReviews({ routes: { reviewAuthenticity: '/checks' } });
  const link = screen.getByText('How we check reviews').closest('a');

  expect(shown()).toEqual(range(1, 10));
  expect(panel().querySelector('summary')).toHaveTextContent('Customer reviews (23)');
  expect(panel()).toHaveTextContent(/4\.5 out of 5.*Recommended by 21 of 23.*Showing 10 of 23/);
  expect([link.getAttribute('href'), link.target]).toEqual(['/checks', '_blank']);
  expect(list).not.toHaveBeenCalled();
});

it('fetches the first page when the server sent none', async () => {
  await openReviews({ initialData: { product } });

  await expectShown(range(1, 10));
});

describe('leaves no trace', () => {
  it.each([
    ['without reviews', () => ({ adapter: backend({ reviews: [] }) })],
    ['without the capability', () => ({ adapter: { ...backend(), reviews: undefined } })],
  ])('%s', async (_name, props) => {
    await openReviews(props());

    expect(panel()).toBeNull();
  });

  it('for the product id -1, whose reviews nobody asks for', async () => {
    const adapter = backend({ products: [{ ...product, id: '-1' }] });
    const list = vi.spyOn(adapter.reviews, 'list');
    await openReviews({ adapter, initialData: await loadProductPage(adapter, '-1') });

    expect(panel()).toBeNull();
    expect(list).not.toHaveBeenCalled();
  });
});

it('adds a page at a time, once however often pressed, and moves the focus on', async () => {
  const { user, list } = await openReviews();
  const second = holdNext(list);

  await user.dblClick(button(MORE));
  expect(button(MORE)).toHaveAttribute('aria-disabled', 'true');
  expect(list).toHaveBeenCalledOnce();

  second.resolve(queryReviews(reviews, { page: 2 }));
  await expectShown(range(1, 20));
  expect(card('R11')).toHaveFocus();

  await user.click(button(MORE));
  await expectShown(range(1, 23));
  expect(card('R21')).toHaveFocus();
  expect(screen.queryByText(MORE)).toBeNull();
});

it('filters, sorts and resets, each time from a fresh first page', async () => {
  const { user, list } = await openReviews();
  const sort = screen.getByLabelText('Sort the reviews');

  await user.click(button(MORE));
  await expectShown(range(1, 20));

  await user.click(starRow(4));
  await expectShown(['R5', 'R10', 'R15', 'R20']);
  expect(panel()).toHaveTextContent(/\(23\).*Showing 4 of 4/);

  await user.selectOptions(sort, 'Most helpful first');
  await expectShown(['R20', 'R15', 'R10', 'R5']);

  await user.click(button('Show all reviews'));
  await expectShown(range(14, 23).toReversed());

  await user.selectOptions(sort, 'Newest first');
  await expectShown(range(1, 10));
  expect(list).toHaveBeenCalledTimes(5);
});

describe.each([
  ['filter', () => starRow(5)],
  ['next page', () => button(MORE)],
])('a slow %s, overtaken by another filter', (_name, control) => {
  it.each([
    ['answer', (held) => held.resolve(queryReviews(reviews, { stars: 5 }))],
    ['error', (held) => held.reject(new Error('late'))],
  ])('changes nothing with its late %s', async (_outcome, settle) => {
    const { user, list, onError } = await openReviews();
    const slow = holdNext(list);

    await user.click(control());
    await user.click(starRow(1));
    await expectShown(['R11', 'R22']);
    const before = panel().innerHTML;

    await act(async () => {
      settle(slow);
      await new Promise((resolve) => setTimeout(resolve));
    });

    expect(list.mock.calls[0][1].signal.aborted).toBe(true);
    expect(panel().innerHTML).toBe(before);
    expect(onError).not.toHaveBeenCalled();
  });
});

describe('a failed request is reported, and can be tried again:', () => {
  async function retry(user, onError) {
    expect(await screen.findByRole('alert')).toHaveTextContent('could not be loaded');
    expect(onError).toHaveBeenCalledOnce();
    const whileFailed = shown();

    await user.click(button('Try again'));
    await waitFor(() => expect(screen.queryByText('Try again')).toBeNull());
    expect(screen.queryByRole('alert')).toBeNull();

    return [whileFailed, shown()];
  }

  it('the first page, on the server and then in the browser', async () => {
    const adapter = backend({ failures: { 'reviews.list': 2 } });
    const { user, onError } = await openReviews({ adapter });

    expect(await retry(user, onError)).toEqual([[], range(1, 10)]);
  });

  it('a later page, under the reviews so far', async () => {
    const { user, list, onError } = await openReviews();
    list.mockRejectedValueOnce(new Error('down'));
    await user.click(button(MORE));

    expect(await retry(user, onError)).toEqual([range(1, 10), range(1, 20)]);
  });

  it('a filter, which then shows no review that does not match it', async () => {
    const { user, list, onError } = await openReviews();
    list.mockRejectedValueOnce(new Error('down'));
    await user.click(starRow(1));
    await screen.findByRole('alert');

    expect(button('Show all reviews')).toBeEnabled();
    expect(await retry(user, onError)).toEqual([[], ['R11', 'R22']]);
  });
});

it('says so when the reviews of a filter have gone meanwhile', async () => {
  const { user, list } = await openReviews();
  list.mockResolvedValueOnce(queryReviews(reviews, { stars: 2 }));
  await user.click(starRow(1));

  await expectShown([]);
  expect(panel()).toHaveTextContent('There are no reviews to show.');
});
