import { describe, expect, it } from 'vitest';
import { altitude, beanOrigins } from '../../../src/domain/content/bean-origins.js';
import { describeArticle } from '../../../src/domain/content/description.js';
import { nutrition } from '../../../src/domain/content/nutrition.js';
import {
  hirePurchaseAmount,
  mobilePlans,
  subscriptionFaq,
} from '../../../src/domain/content/offer-content.js';
import { awards, careInstructions, seals } from '../../../src/domain/content/teasers.js';
import { technicalDetails } from '../../../src/domain/content/technical-details.js';

it.each([
  [1600, 1800, [1600, 1800]],
  [1800, 1600, [1600, 1800]],
  [0, 800, [0, 800]],
  [1600, 1600, [1600]],
  [1600, undefined, [1600]],
  [undefined, 1800, [1800]],
  [1600, 0, [1600]],
  [0, 0, undefined],
  [undefined, undefined, undefined],
])('gives an altitude from %s to %s as %j metres', (from, to, numbers) => {
  expect(altitude({ cultivationHeightFrom: from, cultivationHeightTo: to })).toEqual(
    numbers && { numbers, unit: 'm' },
  );
});

describe('blank values count as none', () => {
  const blankRow = [{ title: 'Size', text: ' ' }];

  it('in technical details', () => {
    const features = {
      coffeeTechnicalDetails: { power: ' ', numberOfCupsMax: 0, functions: { functions: [''] } },
      mobileTechnicalDetails: { displayData: blankRow, technologyData: { connectivityList: [] } },
    };

    expect(technicalDetails({ features })).toEqual([]);
  });

  it('in nutrition, origins and seals', () => {
    const nutritionalInfo = { ingredients: '', nutritionalValue: { reference: '1 g', rows: [] } };

    expect(nutrition({ features: { nutritionalInfo } })).toEqual([]);
    expect(beanOrigins({ coffeeData: { beanOrigins: [{}, { countries: [''] }] } })).toEqual([]);
    expect(seals({ marketingModules: { seals: [{ title: ' ', text: '\n' }] } })).toEqual([]);
  });

  it('in the description', () => {
    const description = {
      title: ' ',
      keyFacts: [{ text: '' }],
      offers: blankRow,
      sizeMeasurements: { unit: 'cm' },
    };
    const safety = { manufacturer: { name: '' }, warnings: [] };

    expect(describeArticle({ features: { description, safety } })).toBeUndefined();
  });
});

it('counts "no" as a filled technical detail', () => {
  const features = { coffeeTechnicalDetails: { adjustableDrinkQuantity: false } };

  expect(technicalDetails({ features })).toEqual([
    { name: 'brewing', facts: [{ name: 'adjustableDrinkQuantity', value: false }] },
  ]);
});

it('gives an award its first picture and a seal all, and splits their text at line breaks', () => {
  const images = [{ url: 'a' }, { url: 'b' }];
  const items = [{ title: 'Gold', text: 'One\r\n\r\nTwo', images }];
  const article = { marketingModules: { awards: items, seals: items } };

  expect(awards(article)).toMatchObject([{ images: [images[0]], paragraphs: ['One', 'Two'] }]);
  expect(seals(article)).toMatchObject([{ images }]);
});

it.each([
  [150, false],
  [151, true],
])('takes a care text of %i characters for long: %s', (length, isLong) => {
  const care = [{ title: 'Wash', text: 'x'.repeat(length) }];

  expect(careInstructions({ features: { logos: { care } } })).toMatchObject([{ isLong }]);
});

it('squares off a ragged plan table, and drops one without values', () => {
  const plans = (columns, ...rows) =>
    mobilePlans({
      mobileData: { mobilePlanTable: { columns, rows: rows.map((values) => ({ values })) } },
    })?.rows.map(({ values }) => values);

  expect(plans(['S', 'M'], ['1'], [], ['1', '2', '3'])).toEqual([
    ['1', ''],
    ['1', '2'],
  ]);
  expect(plans(['S'], [''])).toBeUndefined();
  expect(plans([], ['1'])).toBeUndefined();
});

it.each([
  [true, { amount: 44900 }, 44900],
  [true, { amount: 0 }, undefined],
  [true, undefined, undefined],
  [false, { amount: 44900 }, undefined],
])('with hire purchase possible: %s and the price %j, finances %s', (isPossible, price, amount) => {
  expect(hirePurchaseAmount({ isHirePurchasePossible: isPossible, price })).toBe(amount);
});

it('lists only the answered questions of a subscription that is on offer', () => {
  const answered = { question: 'Why?', answer: 'Because.' };
  const faq = [answered, { question: 'How?', answer: '' }];
  const subscription = { packages: [{}], deliveryIntervals: [{}], faq };

  expect(subscriptionFaq({ subscription })).toEqual([answered]);
  expect(subscriptionFaq({ subscription: { ...subscription, packages: [] } })).toEqual([]);
  expect(subscriptionFaq({})).toEqual([]);
});
