import type { Article } from '../entities/index.js';
import { filledGroups, namedFacts, titledFacts } from './facts.js';

export function nutrition({ features }: Article) {
  const { ingredients, allergyInformation, caffeineContent, nutritionalAdvice, nutritionalValue } =
    features?.nutritionalInfo ?? {};

  return filledGroups([
    {
      name: 'composition',
      facts: namedFacts({
        ingredients,
        allergyInformation,
        caffeineContent,
        note: nutritionalAdvice,
      }),
    },
    {
      name: 'nutritionalValue',
      note: nutritionalValue?.reference,
      facts: titledFacts(nutritionalValue?.rows),
    },
  ]);
}
