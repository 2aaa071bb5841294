import {
  selectInterval,
  selectPackage,
  subscriptionConfiguration,
  subscriptionPriceModel,
} from 'cortado-ui/domain';
import { AT, CH, CH_FR, CZ, DE, HU, PL, SK, TR } from 'cortado-ui/sites';
import { expect, test } from 'vitest';
import { maySubscribe } from '../../../src/domain/purchase/shopper-rights.js';
import { packagesOfBeanType } from '../../../src/domain/purchase/subscriptions.js';
import { article, coffee, machine, packageOf, roles, weeks } from '../../support/products.js';

const [entry] = coffee.subscription.packages;

const sites = { DE, AT, CH, CH_FR, PL, CZ, HU, SK, TR };

test.each([
  ['DE', 10, undefined, true],
  ['AT', 10, undefined, true],
  ['CH', 10, undefined, true],
  ['CH_FR', 10, undefined, true],
  ['TR', 10, undefined, false],
  ['PL', undefined, 1900, true],
  ['CZ', undefined, 1900, true],
  ['SK', undefined, 1900, true],
  ['HU', undefined, undefined, true],
])('%s flags %s %%, compares with %s, and has the machine disclaimer: %s', (site, ...expected) => {
  const { rules } = sites[site];
  const { price, discountFlag, previousPrice } = subscriptionPriceModel(entry, rules);

  expect([discountFlag, previousPrice, rules.showsMachineDisclaimer]).toEqual(expected);
  expect([price, rules.showsSubscriptionDisclaimer]).toEqual([1800, true]);
});

test.each([0, 100, -5])('a discount of %s %% has no flag', (discountPercentage) => {
  const prices = { ...entry.prices, discountPercentage };

  expect(subscriptionPriceModel({ prices }, DE.rules).discountFlag).toBeUndefined();
});

test.each([
  [weeks(2, 6, 8), undefined, 'P6W'],
  [weeks(2, 6, 8), 'P8W', 'P8W'],
  [weeks(2, 6, 8), 'P5W', 'P6W'],
  [[...weeks(4), { value: 6, unit: 'month', asIso: 'P6M' }], undefined, 'P4W'],
])('the interval, case %#', (intervals, chosen, expected) => {
  expect(selectInterval(intervals, chosen).asIso).toBe(expected);
});

test.each([
  ['GROUND', undefined, 'ground'],
  ['GROUND', 'ground-gone', 'ground-gone'],
  ['GROUND', 'pads-gone', 'ground'],
  ['PAD', undefined, 'pads-gone'],
  ['CAPSULE', undefined, 'ground'],
])('%s after choosing %s gives the package %s', (beanType, chosen, expected) => {
  const packages = [
    packageOf('pads-gone', 'PAD', { available: false }),
    packageOf('ground-gone', 'GROUND', { available: false }),
    packageOf('ground', 'GROUND'),
  ];

  expect(selectPackage(packagesOfBeanType({ packages }, beanType), chosen).id).toBe(expected);
});

test.each([
  ['coffee', coffee, []],
  ['machine', machine, [{ tcm: machine.articles[0].tcm, quantity: 1 }]],
])('a %s subscription is configured', (name, product, nonRecurringArticles) => {
  const choice = { article: product.articles[0], entry, interval: weeks(4)[0] };

  expect(subscriptionConfiguration(product.subscription, choice)).toEqual({
    subscriptionMasterDataId: `${name}-plan`,
    nonRecurringArticles,
    recurringArticles: entry.recurringArticles,
    deliveryInterval: { intervalUnit: 'WEEK', intervalDuration: 4 },
    isGift: false,
  });
});

test.each([
  ['COFFEE', true, { isAvailable: false }, true],
  ['COFFEE', false, {}, false],
  ['COFFEE', true, { isCardOnly: true }, false],
  ['MACHINE', true, {}, true],
  ['MACHINE', true, { isAvailable: false }, false],
])('%s, package available: %s, article %j: %s', (subscriptionType, available, fields, may) => {
  const choice = { offer: { subscriptionType }, entry: { available } };

  expect(maySubscribe(choice, article('a', fields), roles.visitor)).toBe(may);
});
