import { safeUrl, sameSitePath, withQuery } from 'cortado-ui/domain';
import { describe, expect, it } from 'vitest';
import { joinUrl } from '../../src/domain/urls.js';

describe('safeUrl', () => {
  it.each(['/cart', 'cart', '?a=1', '#top', 'https://shop.test', 'mailto:a@shop.test', 'tel:+49'])(
    'keeps %s',
    (url) => expect(safeUrl(url)).toBe(url),
  );

  it.each(['javascript:void 0', ' JaVa\nScRiPt:void 0', 'data:text/html,a', 'ftp://a', undefined])(
    'drops %j',
    (url) => expect(safeUrl(url)).toBeUndefined(),
  );
});

it.each([
  ['https://cdn.test/a/', '/b.pdf', 'https://cdn.test/a/b.pdf'],
  ['https://cdn.test/a', 'b.pdf', 'https://cdn.test/a/b.pdf'],
  ['https://cdn.test', 'https://other.test/b.pdf', 'https://other.test/b.pdf'],
  ['https://cdn.test', '//other.test/b.pdf', '//other.test/b.pdf'],
  ['', 'b.pdf', 'b.pdf'],
])('joins "%s" and %s', (base, path, url) => {
  expect(joinUrl(base, path)).toBe(url);
});

it.each([
  ['/p?utm=a&dim1=b#c', { article_id: '7', dim1: undefined }, '/p?utm=a&article_id=7#c'],
  ['/p?dim1=b', { dim1: '' }, '/p'],
  ['/p#a?b', { dim1: 'a&b=c' }, '/p?dim1=a%26b%3Dc#a?b'],
])('changes the query of %s by %j', (url, parameters, expected) => {
  expect(withQuery(url, parameters)).toBe(expected);
});

it.each([
  ['/de/cart?a=1#b', '/de/cart?a=1#b'],
  ['https://shop.test/de', '/de'],
  ['https://shop.test.other.test/', undefined],
  ['http://shop.test/', undefined],
  ['//other.test', undefined],
  ['/\\other.test', undefined],
  ['/.//other.test', undefined],
  ['javascript:void 0', undefined],
  [null, undefined],
])('takes %s as the own path %s', (url, path) => {
  expect(sameSitePath(url, 'https://shop.test')).toBe(path);
});
