import type { Article, BeanOrigin } from '../entities/index.js';
import { countries, filledGroups, measure, namedFacts, type Measure } from './facts.js';

/** A range from low to high, or one height when only one is known or both are the same. */
export function altitude(origin: BeanOrigin): Measure | undefined {
  // A range may start at sea level, but an end of zero means that none was given.
  const heights = [origin.cultivationHeightFrom, origin.cultivationHeightTo || undefined];
  const numbers = [...new Set(heights.filter((height) => height !== undefined))];

  return numbers.some(Boolean)
    ? { numbers: numbers.toSorted((a, b) => a - b), unit: 'm' }
    : undefined;
}

/** The bean and where it grows, for each part of a blend. */
export const beanOrigins = ({ coffeeData }: Article) =>
  (coffeeData?.beanOrigins ?? [])
    .map((origin) =>
      filledGroups([
        {
          name: 'bean',
          facts: namedFacts({
            variety: origin.variety,
            varietyPercentage: measure(origin.varietyPercentage, '%'),
            varietyFreetext: origin.varietyFreetext,
            processingPreparation: origin.processingPreparation,
          }),
        },
        {
          name: 'cultivation',
          facts: namedFacts({
            continents: origin.continents,
            countries: countries(origin.countries),
            cultivationRegion: origin.cultivationRegion,
            farm: origin.farm,
            cultivationHeight: altitude(origin),
            cultivationGround: origin.cultivationGround,
            climaticCondition: origin.climaticCondition,
          }),
        },
      ]),
    )
    .filter((groups) => groups.length > 0);
