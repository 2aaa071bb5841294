import type { SiteProfile } from 'cortado-ui/domain';
import { AT, CH, CH_FR, CZ, DE, HU, PL, SK, TR } from 'cortado-ui/sites';
import { sql } from 'drizzle-orm';

export const SHOP_SITES = [DE, AT, CH, CH_FR, PL, CZ, HU, SK, TR];

/** Where a shopper is and what they read. */
export interface Market {
  site: SiteProfile;
  language: string;
}

/** Sites of one country share their carts and stores. */
export const countryOf = ({ site }: Market) => site.locale.slice(-2);

/** A subquery for the id of the edition that serves a market. */
export const editionFor = ({ site, language }: Market) => sql`(
  select id from editions where site in (${site.id}, '')
  order by site = '', language != ${language}, id limit 1
)`;
