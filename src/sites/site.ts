import type { MoneyFormat, SiteProfile } from '../domain/entities/index.js';
import type { Messages } from './messages.js';

export interface Language<LanguageMessages = Messages> {
  /** BCP 47, such as `de`. */
  code: string;
  /** Short names, from Sunday. */
  weekdays: readonly string[];
  /** Rewrites a site's money format, for a language that is at home on no site. */
  adaptMoneyFormat?: (format: MoneyFormat) => MoneyFormat;
  messages: LanguageMessages;
}

/** A country site with its language. Spread one to change a rule or to make your own. */
export interface Site extends SiteProfile {
  language: Language;
}
