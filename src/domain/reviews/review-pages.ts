import type { Review, ReviewKey } from '../entities/index.js';

export const REVIEWS_PER_PAGE = 10;

/** A review's identity as one string. */
export const reviewId = ({ tcmArticleNumber, crmGroupId }: ReviewKey) =>
  [tcmArticleNumber, crmGroupId].map(encodeURIComponent).join('/');

export const hasPageAfter = (page: number, total: number) => page * REVIEWS_PER_PAGE < total;

/** Each review once: a new review or a like between two requests moves one onto the next page. */
export function joinPages(pages: { reviews: Review[] }[]): Review[] {
  const reviews = pages.flatMap((page) => page.reviews);

  return [...new Map(reviews.map((review) => [reviewId(review), review])).values()];
}
