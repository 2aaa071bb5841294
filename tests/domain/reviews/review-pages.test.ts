import { expect, it } from 'vitest';
import { hasPageAfter, joinPages, reviewId } from '../../../src/domain/reviews/review-pages.js';

const review = (tcmArticleNumber, crmGroupId) => ({ tcmArticleNumber, crmGroupId });

it.each([
  [1, 0, false],
  [1, 10, false],
  [1, 11, true],
  [2, 20, false],
  [2, 21, true],
])('after page %i of %i reviews, another is %s', (page, total, expected) => {
  expect(hasPageAfter(page, total)).toBe(expected);
});

it('tells reviews apart by both parts of their key, whatever those contain', () => {
  const keys = [review('1', 'a'), review('2', 'a'), review('1/a', 'b'), review('1', 'a/b')];

  expect(new Set(keys.map(reviewId)).size).toBe(4);
});

it('keeps a review that slid onto the next page once, in its first place', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((id) => review('1', id));

  expect(joinPages([{ reviews: [a, b] }, { reviews: [a, c] }])).toEqual([a, b, c]);
});
