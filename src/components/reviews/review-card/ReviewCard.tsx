'use client';

import { ThumbsUp } from 'lucide';
import { useId, type ComponentProps } from 'react';
import type { Review } from '../../../domain/entities/index.js';
import { Icon } from '../../content/icon/Icon.js';
import { useMessages } from '../../provider/site-context.js';
import { useFormat } from '../../provider/use-format.js';
import { assertOneOf } from '../../shared/assert-one-of.js';
import { Rating } from '../rating/Rating.js';
import { ReviewCardRoot } from './ReviewCard.styles.js';

export interface ReviewCardProps extends Omit<ComponentProps<'article'>, 'children'> {
  /** Its texts are shown as text, never as markup. */
  review: Review;
  /** This shopper has found it helpful, and cannot do so again. */
  liked?: boolean;
  /** Called when "Helpful" is pressed. Without it the count shows alone. */
  onLike?: (review: Review) => void;
  /** The rank of the review's heading in the page's outline. */
  headingLevel?: 2 | 3 | 4 | 5 | 6;
}

/** One customer's review. */
export function ReviewCard({
  review,
  liked = false,
  onLike,
  headingLevel = 3,
  ...rest
}: ReviewCardProps) {
  assertOneOf('ReviewCard', 'headingLevel', headingLevel, [2, 3, 4, 5, 6]);

  const texts = useMessages().reviewCard;
  const format = useFormat();
  const authorId = useId();
  const { heading, content, language, likesCount, articleDimensions = [] } = review;
  const Heading = `h${headingLevel}` as const;
  const date = format.date(review.ratingDate);
  const likes = (
    <>
      <Icon icon={ThumbsUp} size={16} />
      {likesCount > 0 ? `${texts.helpful} (${format.number(likesCount)})` : texts.helpful}
    </>
  );

  return (
    <ReviewCardRoot data-cortado="review-card" {...rest}>
      <div data-part="review-card-header">
        <Rating value={review.starRating} />
        <span id={authorId}>
          {review.raterName}
          {review.raterName && date && ' · '}
          {date && <time dateTime={review.ratingDate}>{date}</time>}
        </span>
      </div>
      {heading && (
        <Heading data-part="review-card-heading" lang={language}>
          {heading}
        </Heading>
      )}
      {content && (
        <p data-part="review-card-content" lang={language}>
          {content}
        </p>
      )}
      {articleDimensions.length > 0 && (
        <p data-part="review-card-variant">{texts.bought(articleDimensions.join(', '))}</p>
      )}
      {onLike ? (
        // Not `disabled`, which would throw the focus off the button that was just pressed.
        <button
          data-part="review-card-likes"
          type="button"
          aria-describedby={authorId}
          aria-pressed={liked}
          aria-disabled={liked || undefined}
          onClick={liked ? undefined : () => onLike(review)}
        >
          {likes}
        </button>
      ) : (
        likesCount > 0 && <p data-part="review-card-likes">{likes}</p>
      )}
    </ReviewCardRoot>
  );
}
