import * as entry from 'cortado-ui/sites';
import { describe, expect, it } from 'vitest';
import { orderInformation } from '../../../src/domain/content/order-information.js';

const sites = { ...entry };
const article = { id: 'a', tcm: '100', title: 'Mug', isAvailable: true, tdOrderNumber: '55 100' };

const factsOf = (fields, site = 'DE') =>
  Object.fromEntries(
    orderInformation({ ...article, ...fields }, sites[site].rules)
      .flatMap(({ facts }) => facts)
      .map(({ name, value }) => [name, value.phrase ?? value]),
  );

describe.each([
  ['DE', true, true, true],
  ['AT', true, true, true],
  ['CH', true, true, true],
  ['CH_FR', true, true, true],
  ['PL', true, true, true],
  ['CZ', true, true, false],
  ['SK', true, true, true],
  ['HU', true, true, true],
  ['TR', false, true, true],
  ['DK', true, false, false],
  ['SE', true, false, false],
])('%s', (site, hasOrderNumber, explainsShipperReturn, explainsParcelReturn) => {
  it('names the order number, or else the article number', () => {
    const { orderNumber, articleNumber } = factsOf({}, site);

    expect([orderNumber, articleNumber]).toEqual(
      hasOrderNumber ? ['55 100', undefined] : [undefined, '100'],
    );
  });

  it('explains returns by the way the article travels', () => {
    const byShipper = explainsShipperReturn ? 'returnByShipper' : undefined;

    expect(factsOf({ shipper: true }, site).returns).toBe(byShipper);
    expect(factsOf({ deliveryInfo: { parcelType: 'SHIPPER' } }, site).returns).toBe(byShipper);
    expect(factsOf({}, site).returns).toBe(explainsParcelReturn ? 'returnAsParcel' : undefined);
  });

  it('has nothing to say of a digital article', () => {
    expect(factsOf({ isShippedDigitally: true }, site)).toEqual({});
  });
});

it.each([
  'deliverableToBillingAddress',
  'deliverableToDifferingAddress',
  'deliverableCrossBorder',
  'deliverableByParcelPickup',
  'deliverableAsAffiliateOrder',
])('answers %s with yes, no or not at all', (target) => {
  const answers = ['AVAILABLE', 'NOT_AVAILABLE', 'NOT_VISIBLE', undefined].map(
    (state) => factsOf({ deliveryInfo: { deliveryTargets: { [target]: state } } })[target],
  );

  expect(answers).toEqual([true, false, undefined, undefined]);
});

it.each([
  ['AVAILABLE', ['AT', 'FR'], { countryCodes: ['AT', 'FR'] }],
  [undefined, ['AT'], { countryCodes: ['AT'] }],
  ['AVAILABLE', ['Österreich', ' '], ['Österreich']],
  ['AVAILABLE', [], undefined],
  ['NOT_AVAILABLE', ['AT'], undefined],
  ['NOT_VISIBLE', ['AT'], undefined],
])('with delivery abroad %s, lists %j as %j', (state, crossBorderCountries, expected) => {
  const deliveryInfo = { deliveryTargets: { deliverableCrossBorder: state }, crossBorderCountries };

  expect(factsOf({ deliveryInfo }).crossBorderCountries).toEqual(expected);
});

it.each([
  [{ deliveryInfo: { parcelType: 'REGULAR_PARCEL' } }, 'asParcel'],
  [{ deliveryInfo: { parcelType: 'BULKY_PARCEL' } }, 'asBulkyParcel'],
  [{ bulky: true, deliveryInfo: { parcelType: 'REGULAR_PARCEL' } }, 'asBulkyParcel'],
  [{ bulky: true, shipper: true }, 'byShipper'],
  [{ deliveryInfo: { parcelType: 'UNKNOWN' } }, undefined],
])('sends %j %s', (fields, method) => {
  expect(factsOf(fields).shippingMethod).toBe(method);
});

it('adds what is special about the order', () => {
  expect(
    factsOf({
      tdOrderNumber: '',
      externalArticleNumber: 'X-1',
      onlineExclusive: true,
      isReturnableElectronicGood: true,
      deliveryInfo: { externalDeliveryService: 'Express' },
    }),
  ).toEqual({
    articleNumber: '100',
    externalArticleNumber: 'X-1',
    onlineExclusive: true,
    deliveryService: 'Express',
    returns: 'returnAsParcel',
    oldDevice: 'oldDeviceTakenBack',
  });
});
