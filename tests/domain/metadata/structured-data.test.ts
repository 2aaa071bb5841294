import { productStructuredData } from 'cortado-ui/domain';
import { CH, DE, HU } from 'cortado-ui/sites';
import { describe, expect, it } from 'vitest';
import { address, article, colouredMug, dimension, mug, PAGE } from './mug.js';

const dataOf = (product, site = DE) => productStructuredData(product, { ...address, site });
const single = (changes, site?) => dataOf(mug({ articles: [article('a', changes)] }), site);

describe('a single product', () => {
  it('has what a merchant listing needs', () => {
    const ratingStatistics = { averageStars: 4.349, ratingCount: 12, starCounts: [] };

    expect(dataOf(mug({ brandName: 'Terra', subtitle: 'Glazed', ratingStatistics }))).toEqual({
      '@context': 'https://schema.org',
      '@type': 'Product',
      name: 'Stoneware mug',
      description: 'Glazed',
      url: PAGE,
      sku: 'tcm-a',
      image: ['https://shop.example/mug-1200.jpeg'],
      brand: { '@type': 'Brand', name: 'Terra' },
      aggregateRating: {
        '@type': 'AggregateRating',
        ratingValue: 4.3,
        ratingCount: 12,
        bestRating: 5,
        worstRating: 1,
      },
      offers: {
        '@type': 'Offer',
        url: PAGE,
        price: '19.99',
        priceCurrency: 'EUR',
        availability: 'https://schema.org/InStock',
      },
    });
  });

  it.each([
    [1999, '19.99', 'EUR', DE],
    [820, '8.20', 'EUR', DE],
    [12973, '129.73', 'EUR', DE],
    [5, '0.05', 'EUR', DE],
    [123450, '1234.50', 'CHF', CH],
    [499000, '4990.00', 'HUF', HU],
  ])('writes %i as %s %s', (amount, price, priceCurrency, site) => {
    expect(single({ price: { amount } }, site).offers).toMatchObject({ price, priceCurrency });
  });

  it.each([undefined, { amount: 0 }])('is left out with the price %j', (price) => {
    expect(single({ price })).toBeUndefined();
  });

  it.each([
    [{ roughStockValue: 'Y' }, 'LimitedAvailability'],
    [{ roughStockValue: 'R' }, 'OutOfStock'],
    [{ isAvailable: false, flags: [{ flag: 'PRE_ORDER_FROM' }] }, 'OutOfStock'],
    [{ flags: [{ flag: 'PRE_ORDER_FROM' }] }, 'PreOrder'],
    [{ isSoldOut: true }, 'SoldOut'],
  ])('says that %j is %s', (changes, name) => {
    expect(single(changes).offers.availability).toBe(`https://schema.org/${name}`);
  });

  it('strikes an old price only when it is higher', () => {
    expect(single({ oldPrice: 1999 }).offers.priceSpecification).toBeUndefined();
    expect(single({ oldPrice: 2499 }).offers).toMatchObject({
      price: '19.99',
      priceSpecification: [{ priceType: 'https://schema.org/StrikethroughPrice', price: '24.99' }],
    });
  });

  it.each([
    ['kg', 0.5, 0.5, 1, 'KGM'],
    ['1 L', 0.75, 0.75, 1, 'LTR'],
    ['m²', 2.7, 2.7, 1, 'MTK'],
    ['100\u00a0g', 1.1, 110, 100, 'GRM'],
  ])('moves the price beside its unit %s', (label, contentQuantity, value, size, unitCode) => {
    const { offers } = single({ basePriceInfo: { amount: 1, label, contentQuantity } });

    expect(offers).not.toHaveProperty('price');
    expect(offers.priceSpecification).toMatchObject([
      {
        '@type': 'UnitPriceSpecification',
        price: '19.99',
        priceCurrency: 'EUR',
        referenceQuantity: { value, unitCode, valueReference: { value: size, unitCode } },
      },
    ]);
  });

  it.each([{ label: 'kg' }, { label: 'wash', contentQuantity: 20 }])(
    'keeps a plain price for the base price %j',
    (basePrice) => {
      const { offers } = single({ basePriceInfo: { amount: 1, ...basePrice } });

      expect([offers.price, offers.priceSpecification]).toEqual(['19.99', undefined]);
    },
  );

  it('certifies the energy labels that are registered', () => {
    const energyEfficiencyInfo = [{ label: 'A', eprelId: '123456' }, { label: 'B' }];

    expect(single({ features: { energyEfficiencyInfo } }).hasCertification).toEqual([
      {
        '@type': 'Certification',
        name: 'EPREL',
        issuedBy: { '@type': 'Organization', name: 'European_Commission' },
        certificationIdentification: '123456',
      },
    ]);
  });

  it('gives only identifiers that Google takes', () => {
    expect(single({ tcm: 'MUG 1', gtin: 'n/a' })).toMatchObject({ sku: 'MUG-1', gtin: undefined });
    expect(single({ gtin: '4006381333931' }).gtin).toBe('4006381333931');
  });
});

describe('a variant group', () => {
  it('gives each variant its own name, number, picture and preselecting address', () => {
    const group = productStructuredData(colouredMug(), {
      site: DE,
      url: `${PAGE}?article_id=blue`,
    });

    expect(group).toMatchObject({
      '@type': 'ProductGroup',
      productGroupID: 'mug',
      url: PAGE,
      variesBy: ['https://schema.org/color'],
      hasVariant: ['Red', 'Blue'].map((color) => ({
        '@type': 'Product',
        name: `Stoneware mug, ${color}`,
        color,
        sku: `tcm-${color.toLowerCase()}`,
        offers: { url: `${PAGE}?article_id=${color.toLowerCase()}` },
      })),
    });
    expect(group.hasVariant[1].image[0]).toBe('https://shop.example/Blue-1200.jpeg');
  });

  it.each([
    [
      ['SIZE', 'MATERIAL'],
      ['size', 'material'],
    ],
    [
      ['IMAGE', 'BED_SIZE'],
      ['pattern', 'size'],
    ],
    [['SIZE', 'BED_SIZE'], ['size']],
    [['OTHER'], undefined],
  ])('says that %j varies by %j', (types, properties) => {
    const articles = ['a', 'b'].map((id) =>
      article(id, { dimensions: types.map((type, index) => dimension(type, id, index)) }),
    );

    expect(dataOf(mug({ articles })).variesBy).toEqual(
      properties?.map((property) => `https://schema.org/${property}`),
    );
  });

  it('names a variant without dimensions by its own subtitle', () => {
    const articles = [article('a', { subtitle: 'Ground, 500 g' }), article('b')];
    const { hasVariant } = dataOf(mug({ subtitle: 'Glazed', articles }));

    expect(hasVariant.map(({ name }) => name)).toEqual([
      'Stoneware mug, Ground, 500 g',
      'Stoneware mug',
    ]);
  });

  it('leaves out a variant without a price', () => {
    const articles = [article('a', { price: undefined }), article('b')];

    expect(dataOf(mug({ articles })).hasVariant.map(({ sku }) => sku)).toEqual(['tcm-b']);
  });
});
