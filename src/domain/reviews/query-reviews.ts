import type { RatingStatistics, Review, ReviewSort } from '../entities/index.js';
import { REVIEWS_PER_PAGE } from './review-pages.js';

const RECOMMENDING_STARS = 4;

/** A review of four or five stars counts as a recommendation. A shop that uses this has to say so. */
export function ratingStatistics(reviews: Pick<Review, 'starRating'>[]): RatingStatistics {
  const stars = reviews.map(({ starRating }) => starRating);
  const total = stars.reduce((sum, value) => sum + value, 0);

  return {
    averageStars: stars.length > 0 ? Math.round((10 * total) / stars.length) / 10 : 0,
    ratingCount: stars.length,
    recommendationCount: stars.filter((value) => value >= RECOMMENDING_STARS).length,
    starCounts: [5, 4, 3, 2, 1].map((rating) => ({
      rating,
      count: stars.filter((value) => value === rating).length,
    })),
  };
}

const newestFirst = (a: Review, b: Review) => Date.parse(b.ratingDate) - Date.parse(a.ratingDate);
const mostLikedFirst = (a: Review, b: Review) => b.likesCount - a.likesCount || newestFirst(a, b);

/** One page of a product's reviews, with the statistics of all of them. */
export function queryReviews(
  reviews: Review[],
  { sort, stars, page = 1 }: { sort?: ReviewSort; stars?: number; page?: number } = {},
) {
  const matching = reviews
    .filter(({ starRating }) => !stars || starRating === stars)
    .toSorted(sort === 'LIKES_DESC' ? mostLikedFirst : newestFirst);

  return {
    reviews: matching.slice((page - 1) * REVIEWS_PER_PAGE, page * REVIEWS_PER_PAGE),
    total: matching.length,
    statistics: ratingStatistics(reviews),
  };
}
