import { categoryNames } from './categories.js';
import { productNames } from './products.js';
import { promotionNames } from './promotions.js';
import { variantNames } from './variants.js';

/** The order of the translations in each entry. They are model-written. */
export const NAME_LANGUAGES = ['de', 'en', 'fr', 'pl', 'cs', 'sk', 'hu', 'tr', 'da', 'sv'];

export const names = { ...categoryNames, ...productNames, ...promotionNames, ...variantNames };

export type NameKey = keyof typeof names;

/** A name in one language, or in English if we have no such language. */
export function nameIn(language: string, key: NameKey): string {
  const column = NAME_LANGUAGES.indexOf(NAME_LANGUAGES.includes(language) ? language : 'en');

  return names[key].split(' | ')[column] ?? key;
}
