import { screen } from '@testing-library/react';
import { Rating, RatingHistogram, ReviewCard } from 'cortado-ui';
import { DE } from 'cortado-ui/sites';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const review = {
  tcmArticleNumber: '1',
  crmGroupId: 'a',
  raterName: 'Kim',
  starRating: 4,
  ratingDate: '2026-12-14T23:30:00Z',
  heading: 'Gut',
  content: '<b>Sehr</b> gut',
  language: 'de',
  articleDimensions: ['Sage', 'L'],
  likesCount: 2,
};

const statistics = {
  averageStars: 4.25,
  ratingCount: 4,
  recommendationCount: 3,
  starCounts: [
    { rating: 2, count: 1 },
    { rating: 5, count: 3 },
  ],
};

describeConformance('rating', (props) => <Rating value={4.7} count={214} {...props} />);
describeConformance('review-card', (props) => <ReviewCard review={review} {...props} />);
describeConformance('rating-histogram', (props) => (
  <RatingHistogram statistics={statistics} {...props} />
));

describe('Rating', () => {
  it.each([
    [{ value: 4.66, count: 214 }, '4,7 von 5 Sternen, 214 Bewertungen', '4,7(214)'],
    [{ value: 5, count: 1 }, '5,0 von 5 Sternen, 1 Bewertung', '5,0(1)'],
    [{ value: 4, max: 6, icon: 'intensity' }, '4 von 6', ''],
    [{ value: 9 }, '5 von 5 Sternen', ''],
    [{ value: NaN }, '0 von 5 Sternen', ''],
  ])('reads %o as "%s"', (props, name, text) => {
    renderInShop(<Rating {...props} />, { site: DE });

    expect(screen.getByRole('img', { name }).textContent).toBe(text);
  });

  it.each([
    { value: 0, count: 3 },
    { value: 4, count: 0 },
  ])('is absent for %j', (props) => {
    renderInShop(<Rating {...props} />);

    expect(screen.queryByRole('img')).toBeNull();
  });

  it('fills half a star up to its middle', () => {
    const { container } = renderInShop(<Rating value={2.5} />);

    expect(container.querySelector('svg svg')).toHaveAttribute('width', '44.0');
  });

  it('draws a scale of any length in a bounded space', () => {
    const { container } = renderInShop(<Rating value={5e8} max={1e9} />);

    expect(container.querySelector('svg')).toHaveAttribute('width', '178');
  });
});

describe('ReviewCard', () => {
  it("shows the review as text, in its language, on the day of the site's zone", () => {
    renderInShop(<ReviewCard review={review} headingLevel={4} />);

    expect(screen.getByRole('heading', { level: 4 })).toHaveTextContent('Gut');
    expect(screen.getByText('<b>Sehr</b> gut')).toHaveAttribute('lang', 'de');
    expect(screen.getByRole('article')).toHaveTextContent(/Kim · 15.12.2026.*Bought: Sage, L/);
    expect(screen.queryByRole('button')).toBeNull();
  });

  it('is liked once, and keeps the focus', async () => {
    const onLike = vi.fn();
    const { user, rerender } = renderInShop(<ReviewCard review={review} onLike={onLike} />);

    await user.click(screen.getByRole('button', { name: 'Helpful (2)' }));
    rerender(<ReviewCard review={review} onLike={onLike} liked />);
    await user.keyboard('{Enter}');

    expect(onLike).toHaveBeenCalledExactlyOnceWith(review);
    expect(screen.getByRole('button', { pressed: true })).toHaveFocus();
  });
});

describe('RatingHistogram', () => {
  const row = (stars) => screen.getByRole('button', { name: new RegExp(`^${stars} star`) });

  it('has a row for each number of stars, the recommendations and the link', () => {
    renderInShop(<RatingHistogram statistics={statistics} authenticityUrl="/checks" />);

    expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual([
      '5 stars 3',
      '4 stars 0',
      '3 stars 0',
      '2 stars 1',
      '1 star 0',
    ]);
    expect(row(5).querySelector('[style]').style.width).toBe('75%');
    expect(screen.getByText('Recommended by 3 of 4')).toBeVisible();
    expect(screen.getByRole('link')).toHaveAttribute('target', '_blank');
  });

  it('filters only by a row that has reviews and is not the filter already', async () => {
    const onValueChange = vi.fn();
    const { user } = renderInShop(<RatingHistogram {...{ statistics, onValueChange }} />);

    for (const stars of [4, 5, 5, 2]) await user.click(row(stars));
    await user.click(screen.getByRole('button', { name: 'Show all reviews' }));

    expect(onValueChange.mock.calls.flat()).toEqual([5, 2, null]);
    expect(row(2)).toHaveFocus();
  });

  it('keeps the filter that its parent holds', async () => {
    const { user } = renderInShop(<RatingHistogram statistics={statistics} value={null} />);

    await user.click(row(5));

    expect(screen.queryByRole('button', { pressed: true })).toBeNull();
  });
});
