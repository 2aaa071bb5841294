import cs from './cs.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };
import hu from './hu.json' with { type: 'json' };
import pl from './pl.json' with { type: 'json' };
import sk from './sk.json' with { type: 'json' };
import tr from './tr.json' with { type: 'json' };

/** The long texts of the sample products, by language and English wording. They are model-written. */
export const translations: Partial<Record<string, Partial<Record<string, string>>>> = {
  cs,
  fr,
  hu,
  pl,
  sk,
  tr,
};

export const translate = (language: string, english: string) =>
  translations[language]?.[english] ?? english;
