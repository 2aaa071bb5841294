import { screen } from '@testing-library/react';
import { Price, PriceFootnotes, VatNote } from 'cortado-ui';
import * as sites from 'cortado-ui/sites';
import { describe, expect, it } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const { AT, CH, DE, HU, PL, TR, english } = sites;
const footnote = (priceFootnoteIndex, priceFootnoteText) => ({
  priceFootnoteIndex,
  priceFootnoteText,
});
const reduced = {
  price: 1299,
  previousPrice: 1699,
  bestPriceAmount: 1499,
  bestPriceDifferencePercentage: -13,
};

function textOf(props, provider) {
  const { container } = renderInShop(<Price {...props} />, provider);

  return container.textContent.replaceAll('\u00a0', ' ');
}

describeConformance('price', (props) => <Price {...reduced} from discountFlag={13} {...props} />);
describeConformance('vat-note', (props) => <VatNote deliveryCostsUrl="/costs" {...props} />);
describeConformance('price-footnotes', (props) => (
  <PriceFootnotes footnotes={[footnote(1, 'With a plan')]} {...props} />
));

describe('Price', () => {
  it.each([
    ['1 290 Ft', { price: 129000 }, { site: HU }],
    ["CHF 1'234.50", { price: 123450 }, { site: CH }],
    ['1 234,50 zł', { price: 123450 }, { site: PL }],
    ['0,05 €', { price: 5 }, { site: DE }],
    ['1,234.50 zł', { price: 123450 }, { site: PL, language: english }],
    ['1,234.50 zł', { price: 123450, locale: 'en' }, { site: PL }],
    ['1 235 Kč', { price: 123450, locale: 'cs-CZ' }, { site: DE }],
    ['4 990 Ft-tól', { price: 499000, from: true }, { site: HU }],
    ['12,99 TL−%13', { price: 1299, discountFlag: 13 }, { site: TR }],
  ])('writes %s', (text, props, provider) => {
    expect(textOf(props, provider)).toBe(text);
  });

  it.each([
    [{}, ''],
    [{ price: 0, previousPrice: 100, freeShipping: true }, ''],
    [{ ...reduced, previousPrice: 1299 }, '€12.99'],
    [{ price: 1299, discountFlag: 0 }, '€12.99'],
    [{ price: 1299, discountFlag: 100 }, '€12.99'],
    [{ price: 1299, basePriceAmount: 0, priceFootnote: [], mobileProductData: {} }, '€12.99'],
    [{ price: 1299, from: true }, 'from €12.99'],
    [{ price: 1299, priceFootnote: [1, 3] }, '€12.99 Footnote 1, 3'],
  ])('with %j shows "%s"', (props, text) => {
    expect(textOf(props)).toBe(text);
  });

  it('says in words which price is current and which is old', () => {
    expect(textOf({ price: 1299, previousPrice: 1699 })).toBe(
      'Current price €12.99 Previous price €16.99',
    );
    expect(screen.getByRole('deletion')).toHaveTextContent('€16.99');
  });

  it.each([
    [DE, /30 Tage: 14,99 €$/],
    [AT, /30 Tage: € 14,99 \(−13 %\)$/],
  ])('gives the 30-day low, with the percentage where the site shows it (%#)', (site, text) => {
    expect(textOf(reduced, { site })).toMatch(text);
  });

  it.each(['previousPrice', 'bestPriceAmount', 'bestPriceDifferencePercentage'])(
    'gives no 30-day low without %s',
    (field) => {
      expect(textOf({ ...reduced, [field]: undefined })).not.toContain('30 days');
    },
  );

  it('hides the currency from sight only, and keeps it in the base price', () => {
    const base = { basePriceAmount: 2598, basePriceAddition: 'kg' };
    renderInShop(<Price {...reduced} {...base} withoutCurrencyStyle />, { site: DE });

    expect(screen.getAllByText('€').map(({ dataset }) => dataset.part)).toEqual(
      Array(3).fill('visually-hidden'),
    );
    expect(screen.getByText('25,98 €/kg')).toBeVisible();
  });

  it.each([
    [{ showOldPriceAsOnOffer: true }, DE, 'Regulärer Preis 16,99 €'],
    [{ isSubscription: true }, PL, '16,99 zł cena bez subskrypcji kawy'],
  ])('names a price that still applies and does not strike it, with %j', (props, site, text) => {
    expect(textOf({ ...reduced, ...props }, { site })).toContain(text);
    expect(screen.queryByRole('deletion')).toBeNull();
  });

  it('gives both prices of a mobile plan', () => {
    const mobileProductData = { repeatedPrice: 1999, oneTimePriceHint: 'once' };

    expect(textOf({ price: 100, mobileProductData })).toMatch(/€1.00.*once.*€19.99 a month/);
  });

  it('says "free delivery" once, itself or through its note', () => {
    const note = <VatNote freeShipping />;

    expect(textOf({ price: 100, freeShipping: true })).toContain('Free delivery');
    expect(textOf({ price: 100, freeShipping: true, note }).match(/free/gi)).toHaveLength(1);
  });

  it.each([
    [{ locale: 'en-US' }, 'unknown locale "en-US"'],
    [{ size: 'S' }, 'Use one of M, L, XL'],
    [{ price: 12.99 }, 'an integer in hundredths'],
  ])('refuses %j', (props, message) => {
    expect(() => textOf({ price: 100, ...props })).toThrow(message);
  });
});

it('VatNote opens the delivery costs in a new tab', () => {
  const { container } = renderInShop(<VatNote deliveryCostsUrl="/costs" />);

  expect(container).toHaveTextContent('incl. VAT, plus delivery');
  expect(screen.getByRole('link')).toHaveAttribute('href', '/costs');
  expect(screen.getByRole('link')).toHaveAttribute('target', '_blank');
});

describe('PriceFootnotes', () => {
  it('lists each index once, in order and as text', () => {
    const footnotes = [footnote(10, '<b>Ten</b>'), footnote(2, 'Two'), footnote(2, 'Two')];
    renderInShop(<PriceFootnotes footnotes={footnotes} />);

    expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
      '2 Two',
      '10 <b>Ten</b>',
    ]);
  });

  it('is absent without any text', () => {
    renderInShop(<PriceFootnotes footnotes={[footnote(1, ' ')]} />);

    expect(screen.queryByRole('list')).toBeNull();
  });
});
