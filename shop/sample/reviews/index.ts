import type { Review } from 'cortado-ui/domain';
import { reviewRows, type ReviewRow } from './rows.js';

const NEWEST = Date.UTC(2026, 11, 14);
const BETWEEN_REVIEWS = 6 * 86_400_000;

function toReview(tcm: string, row: ReviewRow, position: number): Review {
  const [language, name, starRating, likesCount, heading, content, articleDimensions] = row;

  return {
    tcmArticleNumber: tcm,
    crmGroupId: `sample-${position + 1}`,
    raterName: `${name} (${language === 'de' ? 'Beispiel' : 'sample'})`,
    ratingDate: new Date(NEWEST - position * BETWEEN_REVIEWS).toISOString().slice(0, 10),
    starRating,
    likesCount,
    heading,
    content,
    language,
    articleDimensions,
  };
}

/** Invented reviews by product id, newest first. */
export const reviewsByProduct: Record<string, Review[]> = Object.fromEntries(
  reviewRows.map(({ productId, tcm, rows }) => [
    productId,
    rows.map((row, position) => toReview(tcm, row, position)),
  ]),
);

/** All invented reviews, as the memory adapter takes them. */
export const sampleReviews: Review[] = Object.values(reviewsByProduct).flat();
