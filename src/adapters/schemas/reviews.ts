import * as v from 'valibot';
import type * as Domain from '../../domain/entities/index.js';
import { each, entity, id, listOf, number, text, textOrEmpty, texts, whole } from './fields.js';

export const ratingStatistics = entity<Domain.RatingStatistics>(
  {
    averageStars: number,
    ratingCount: whole,
    starCounts: listOf(v.object({ rating: whole, count: whole })),
  },
  { recommendationCount: whole },
);

const review = entity<Domain.Review>(
  {
    ...each(id, 'tcmArticleNumber', 'crmGroupId'),
    raterName: textOrEmpty,
    ratingDate: text,
    starRating: v.picklist([1, 2, 3, 4, 5]),
    likesCount: v.fallback(whole, 0),
  },
  { ...each(text, 'heading', 'content', 'language'), articleDimensions: texts },
);

export const reviewList = v.object({
  reviews: listOf(review),
  total: whole,
  statistics: ratingStatistics,
});
