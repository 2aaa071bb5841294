import { expect, it } from 'vitest';
import {
  dimensionUrl,
  displayedSibling,
  listedSiblings,
  shownAvailability,
} from '../../../src/domain/tile/tile-rules.js';

it.each([
  [undefined, 'available'],
  ['AVAILABLE', 'available'],
  ['BACK_IN_STOCK_REGISTRATION_POSSIBLE', 'back-in-stock'],
  ['BACK_IN_STOCK_REGISTRATION_POSSIBLE_AND_AFFILIATE_SEARCH_POSSIBLE', 'back-in-stock'],
  ['AFFILIATE_SEARCH_POSSIBLE', 'currently-unavailable'],
  ['UNAVAILABLE', 'currently-unavailable'],
])('%s shows as %s', (availability, shown) => expect(shownAvailability(availability)).toBe(shown));

it.each([
  ['dimensions', '/p', {}, '/p?dim1=S%26M'],
  ['dimensions', '/p?from=list#top', {}, '/p?from=list&dim1=S%26M#top'],
  ['variantDimensions', '/p', {}, '/p?dim1=red&dim2=S%26M'],
  ['variantDimensions', '/p?dim1=red&dim2=L', {}, '/p?dim1=red&dim2=S%26M'],
  ['variantDimensions', '/p?article_id=7', {}, '/p?article_id=7'],
  ['variantDimensions', '/p', { productViewUrl: '/own' }, '/own'],
  ['dimensions', undefined, {}, undefined],
])('one of the %s of %s with %j leads to %s', (list, productViewUrl, fields, expected) => {
  const dimension = { key: 'S&M', ...fields };
  const product = { productViewUrl, webshopDimensionKey: 'red', [list]: [dimension] };

  expect(dimensionUrl(product, dimension)).toBe(expected);
});

const gone = { id: 'gone', availability: 'UNAVAILABLE' };
const [sage, ink] = [{ id: 'sage' }, { id: 'ink' }];

it('leaves out unavailable siblings, unless variants are used', () => {
  const sized = { id: 'sized', variantDimensions: [{ key: 'S' }] };

  expect(listedSiblings({ siblingProducts: [gone, sage] })).toEqual([sage]);
  expect(listedSiblings({ siblingProducts: [gone, sized] })).toEqual([gone, sized]);
});

it.each([
  ['the first by default', [sage, ink], '', 'sage'],
  ['the chosen one', [sage, ink], 'ink', 'ink'],
  ['the first for an unknown choice', [sage, ink], 'other', 'sage'],
  ['an unavailable product, not its neighbour', [gone, ink], '', 'gone'],
])('displays %s', (_name, siblingProducts, chosen, id) => {
  expect(displayedSibling({ ...siblingProducts[0], siblingProducts }, chosen).id).toBe(id);
});
