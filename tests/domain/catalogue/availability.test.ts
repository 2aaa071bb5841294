import {
  availabilityStatus,
  deliveryDates,
  isPurchasable,
  maxQuantity,
  variantAvailability,
} from 'cortado-ui/domain';
import { expect, test } from 'vitest';
import { article, stock } from '../../support/products.js';

test.each([
  [{}, 'available', 'available', true],
  [{ roughStockValue: 'G' }, 'available', 'available', true],
  [{ roughStockValue: 'Y' }, 'shortage', 'available', true],
  [{ roughStockValue: 'R' }, 'notavailable', 'currently-unavailable', false],
  [{ roughStockValue: 'G', isAvailable: false }, 'notavailable', 'currently-unavailable', false],
  [stock['back-in-stock'], 'notavailable', 'back-in-stock', false],
  [{ backInStockOption: 'AVAILABLE' }, 'available', 'available', true],
  [{ isSoldOut: true, backInStockOption: 'AVAILABLE' }, 'notavailable', 'soldout', false],
  [{ price: { amount: 0 } }, 'available', 'available', false],
  [{ price: undefined }, 'available', 'available', false],
])('%j is %s, as a variant %s, and purchasable: %s', (fields, ...expected) => {
  const rules = [availabilityStatus, variantAvailability, isPurchasable];

  expect(rules.map((rule) => rule(article('a', fields)))).toEqual(expected);
});

const dates = { startDate: '2027-01-12', endDate: '2027-01-14' };

test.each([
  [{}, dates, dates],
  [{ roughStockValue: 'Y' }, dates, dates],
  [{ roughStockValue: 'R' }, dates, undefined],
  [{ isShippedDigitally: true }, dates, undefined],
  [{}, { ...dates, startDate: 'soon' }, undefined],
  [{}, { ...dates, endDate: '' }, undefined],
  [{}, undefined, undefined],
])('%j with the dates %j promises %j', (fields, given, expected) => {
  const deliveryInfo = { deliveryDates: given };

  expect(deliveryDates(article('a', { ...fields, deliveryInfo }))).toEqual(expected);
});

test.each([
  [{ maxOrderVolume: 25 }, 25],
  [{ maxOrderVolume: 0 }, undefined],
  [{}, undefined],
  [{ maxOrderVolume: 5, productType: 'GIFT_CARD' }, undefined],
])('%j lets the shopper choose up to %s', (fields, expected) => {
  expect(maxQuantity(article('a', fields))).toBe(expected);
});
