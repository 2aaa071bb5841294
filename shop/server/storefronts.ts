import { AT, CH, CH_FR, CZ, DE, english, HU, PL, SK, TR, type Site } from 'cortado-ui/sites';
import type { LanguageCode } from '../texts/translations.js';

/** A site in one language, under its own first path segment. */
export interface Storefront {
  /** The `{site}` of the addresses, such as `ch-fr`. */
  slug: string;
  /** As the site switcher shows it, in its own language. */
  name: string;
  languageCode: LanguageCode;
  /** For `lang` and `hreflang`. */
  locale: string;
  site: Site;
}

const storefront = (
  slug: string,
  name: string,
  languageCode: LanguageCode,
  site: Site,
  locale = site.locale,
): Storefront => ({ slug, name, languageCode, locale, site });

export const defaultStorefront = storefront('de', 'Deutschland', 'de', DE);

/** The first of a language is where its speakers are sent. */
export const storefronts: Storefront[] = [
  defaultStorefront,
  storefront('at', 'Österreich', 'de', AT),
  storefront('ch', 'Schweiz', 'de', CH),
  storefront('ch-fr', 'Suisse', 'fr', CH_FR),
  storefront('pl', 'Polska', 'pl', PL),
  storefront('cz', 'Česko', 'cs', CZ),
  storefront('sk', 'Slovensko', 'sk', SK),
  storefront('hu', 'Magyarország', 'hu', HU),
  storefront('tr', 'Türkiye', 'tr', TR),
  storefront('en', 'Germany (English)', 'en', { ...DE, language: english }, 'en'),
];

export const storefrontAt = (slug: string | undefined) =>
  storefronts.find((candidate) => candidate.slug === slug);
