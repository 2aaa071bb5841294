import { formatMoney, formatNumber, moneyFormats, moneyParts } from 'cortado-ui/domain';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const unbroken = (text) => text.replaceAll(' ', '\u00a0');

describe('formatMoney', () => {
  it.each([
    ['de-DE', 123450, '1.234,50 €'],
    ['sk-SK', 123450, '1.234,50 €'],
    ['de-AT', 123450, '€ 1.234,50'],
    ['de-CH', 123450, "CHF 1'234.50"],
    ['fr-CH', 123450, "CHF 1'234.50"],
    ['pl-PL', 123450, '1 234,50 zł'],
    ['tr-TR', 123450, '1.234,50 TL'],
    ['cs-CZ', 123450, '1 235 Kč'],
    ['hu-HU', 123450, '1 235 Ft'],
    ['da-DK', 123450, '1.235 DKK'],
    ['sv-SE', 123450, '1 235 kr'],
    ['en', 123450, '€1,234.50'],
    ['hu-HU', 129000, '1 290 Ft'],
    ['hu-HU', 499000, '4 990 Ft'],
    ['cs-CZ', 123449, '1 234 Kč'],
    ['cs-CZ', 99950, '1 000 Kč'],
    ['cs-CZ', -49, '0 Kč'],
    ['de-DE', 1999, '19,99 €'],
    ['de-DE', 820, '8,20 €'],
    ['de-DE', 12973, '129,73 €'],
    ['de-DE', 5, '0,05 €'],
    ['de-DE', -500, '−5,00 €'],
    ['en', -500, '−€5.00'],
  ])('writes %s %i as %s', (locale, amount, text) => {
    expect(formatMoney(amount, locale)).toBe(unbroken(text));
  });

  it('loses no digit and groups by three, for any amount in any locale', () => {
    const anyLocale = fc.constantFrom(...Object.keys(moneyFormats));

    fc.assert(
      fc.property(fc.integer({ min: 0, max: 10 ** 15 }), anyLocale, (amount, locale) => {
        const { hasFraction, thousandsSeparator } = moneyFormats[locale];
        const text = formatMoney(amount, locale);
        const groups = moneyParts(amount, locale).wholePart.split(thousandsSeparator);
        const digits = BigInt(text.replaceAll(/\D/g, ''));

        expect(digits).toBe(hasFraction ? BigInt(amount) : (BigInt(amount) + 50n) / 100n);
        expect(groups.join('_')).toMatch(/^(0|[1-9]\d{0,2}(_\d{3})*)$/);
        expect(text).not.toContain(' ');
      }),
      { seed: 2027, numRuns: 1000 },
    );
  });

  it.each([19.99, NaN, Infinity, '1999'])('refuses the amount %o', (amount) => {
    expect(() => formatMoney(amount)).toThrow('an integer in hundredths');
  });

  it.each(['en-US', 'constructor'])('refuses the locale %s and lists the known ones', (locale) => {
    expect(() => formatMoney(100, locale)).toThrow(/unknown locale.*de-DE, de-AT/);
  });
});

it('splits an amount, with the decimal part padded', () => {
  expect(moneyParts(123405)).toEqual({ wholePart: '1.234', decimalPart: '05', number: '1.234,05' });
});

it.each([
  [1700, undefined, '1.700'],
  [0.1 + 0.2, undefined, '0,3'],
  [5, 1, '5,0'],
])('writes the plain number %d with %s digits as %s', (value, digits, text) => {
  expect(formatNumber(value, moneyFormats['de-DE'], digits)).toBe(text);
});
