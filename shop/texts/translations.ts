export type LanguageCode = 'de' | 'en' | 'fr' | 'pl' | 'cs' | 'sk' | 'hu' | 'tr';

/** Plain data, so that the server can hand one language to the browser with the page. */
export type Translations<Texts> = Record<LanguageCode, Texts>;

/** English sets the shape, so a text that another language lacks is a type error. */
export const translations = <Texts>(
  all: { en: Texts } & Translations<NoInfer<Texts>>,
): Translations<Texts> => all;

/** Puts values into a text's `{placeholders}`. */
export const fill = (text: string, values: Record<string, string | number>) =>
  text.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));

export const mergeTranslations = <First, Second>(
  first: Translations<First>,
  second: Translations<Second>,
): Translations<First & Second> => {
  const both = (code: LanguageCode) => ({ ...first[code], ...second[code] });

  // prettier-ignore
  return {
    de: both('de'), en: both('en'), fr: both('fr'), pl: both('pl'),
    cs: both('cs'), sk: both('sk'), hu: both('hu'), tr: both('tr'),
  };
};
