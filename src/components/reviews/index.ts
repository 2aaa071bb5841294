export { RatingHistogram, type RatingHistogramProps } from './rating-histogram/RatingHistogram.js';
export { Rating, type RatingProps } from './rating/Rating.js';
export { ReviewCard, type ReviewCardProps } from './review-card/ReviewCard.js';
