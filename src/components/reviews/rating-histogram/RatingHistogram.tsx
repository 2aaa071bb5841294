'use client';

import { useRef, type ComponentProps } from 'react';
import type { RatingStatistics } from '../../../domain/entities/index.js';
import { hasRating } from '../../../domain/pricing/rating.js';
import { Link } from '../../actions/link/Link.js';
import { useMessages } from '../../provider/site-context.js';
import { useFormat } from '../../provider/use-format.js';
import { useControllableValue } from '../../shared/use-controllable-value.js';
import { Rating } from '../rating/Rating.js';
import { RatingHistogramRoot } from './RatingHistogram.styles.js';

export interface RatingHistogramProps extends Omit<
  ComponentProps<'div'>,
  'children' | 'defaultValue'
> {
  /** Without any rating nothing shows. */
  statistics: RatingStatistics;
  /** The page that says whether and how reviewers are verified. It opens in a new tab. */
  authenticityUrl?: string;
  /** The stars that the reviews are filtered by, when you hold it. `null` is no filter. */
  value?: number | null;
  /** The filter at first. */
  defaultValue?: number | null;
  /** Called with the stars of a pressed row that has reviews, or with `null` on reset. */
  onValueChange?: (stars: number | null) => void;
}

const BEST = 5;
const LEVELS = [5, 4, 3, 2, 1];

/** A product's average rating, and a row for each number of stars that filters the reviews. */
export function RatingHistogram({
  statistics,
  authenticityUrl,
  value,
  defaultValue = null,
  onValueChange,
  ...rest
}: RatingHistogramProps) {
  const { ratingHistogram: texts, rating } = useMessages();
  const format = useFormat();
  const [filter, setFilter] = useControllableValue(value, defaultValue, onValueChange);
  const filteringRow = useRef<HTMLButtonElement>(null);

  const { averageStars, ratingCount, recommendationCount, starCounts } = statistics;
  if (!hasRating(averageStars, ratingCount)) return null;

  function reset() {
    // The reset button is about to go, and the focus would go with it.
    filteringRow.current?.focus();
    setFilter(null);
  }

  return (
    <RatingHistogramRoot data-cortado="rating-histogram" {...rest}>
      <div data-part="rating-histogram-summary">
        <div aria-hidden>
          <b>{format.number(Math.round(averageStars * 10) / 10, 1)}</b> {texts.outOf(BEST)}
        </div>
        <Rating value={averageStars} />
        {recommendationCount ? <p>{texts.recommended(recommendationCount, ratingCount)}</p> : null}
        {authenticityUrl && (
          <Link href={authenticityUrl} target="_blank">
            {texts.authenticity}
          </Link>
        )}
      </div>

      <fieldset data-part="rating-histogram-rows" aria-label={texts.filter}>
        {LEVELS.map((stars) => {
          const count = starCounts.find((entry) => entry.rating === stars)?.count ?? 0;
          const share = Math.min(Math.round((count / ratingCount) * 1000) / 10, 100);

          return (
            <button
              key={stars}
              ref={stars === filter ? filteringRow : undefined}
              data-part="rating-histogram-row"
              type="button"
              disabled={count === 0}
              aria-pressed={stars === filter}
              aria-label={`${texts.stars(stars)} ${rating.count(count)}`}
              onClick={() => setFilter(stars)}
            >
              <span>{texts.stars(stars)}</span>{' '}
              <span data-part="rating-histogram-bar">
                {count > 0 && <span style={{ width: `${share}%` }} />}
              </span>
              <span data-part="rating-histogram-count">{count}</span>
            </button>
          );
        })}
        {filter !== null && (
          <button data-part="rating-histogram-reset" type="button" onClick={reset}>
            {texts.reset}
          </button>
        )}
      </fieldset>
    </RatingHistogramRoot>
  );
}
