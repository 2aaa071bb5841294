import type { MoneyFormat } from '../entities/index.js';

const NO_BREAK_SPACE = '\u00a0';

const symbolAfter = (
  symbol: string,
  thousandsSeparator: string,
  hasFraction = true,
): MoneyFormat => ({
  symbol,
  symbolPosition: 'after',
  symbolGap: NO_BREAK_SPACE,
  thousandsSeparator,
  decimalSeparator: ',',
  hasFraction,
});

const euro = symbolAfter('€', '.');
const franc: MoneyFormat = {
  ...symbolAfter('CHF', "'"),
  symbolPosition: 'before',
  decimalSeparator: '.',
};

/** English is a language only: it changes how a site's own currency is written. */
export function inEnglishStyle(format: MoneyFormat): MoneyFormat {
  const isSign = format.symbol.length === 1;

  return {
    ...format,
    thousandsSeparator: ',',
    decimalSeparator: '.',
    ...(isSign && { symbolPosition: 'before', symbolGap: '' }),
  };
}

export const moneyFormats = {
  'de-DE': euro,
  'de-AT': { ...euro, symbolPosition: 'before' },
  'de-CH': franc,
  'fr-CH': franc,
  'pl-PL': symbolAfter('zł', NO_BREAK_SPACE),
  'sk-SK': euro,
  'cs-CZ': symbolAfter('Kč', NO_BREAK_SPACE, false),
  'hu-HU': symbolAfter('Ft', NO_BREAK_SPACE, false),
  'tr-TR': symbolAfter('TL', '.'),
  'da-DK': symbolAfter('DKK', '.', false),
  'sv-SE': symbolAfter('kr', NO_BREAK_SPACE, false),
  en: inEnglishStyle(euro),
} satisfies Record<string, MoneyFormat>;

export type Locale = keyof typeof moneyFormats;
