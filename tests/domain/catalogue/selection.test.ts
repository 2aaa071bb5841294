import {
  articleRequestIn,
  foldDimensions,
  normaliseBeanType,
  productSlug,
  resolveArticle,
  selectArticle,
  variantDimensions,
} from 'cortado-ui/domain';
import { describe, expect, test } from 'vitest';
import { articleOfBeanType } from '../../../src/domain/catalogue/bean-types.js';
import { article, beans, shirt, stock } from '../../support/products.js';

describe('on arrival', () => {
  test.each([
    ['/p', 'red-M'],
    ['/p?article_id=blue-M', 'blue-M'],
    ['/p?article_id=red-XXL', 'red-XXL'],
    ['/p?article_id=red-L&dim1=blue&dim2=S', 'red-L'],
    ['/p?article_id=gone&dim1=blue', 'blue-S'],
    ['/p?dim1=blue&dim2=M#reviews', 'blue-M'],
    ['/p?dim1=blue&dim2=L', 'blue-S'],
    ['/p?dim1=green&dim2=L', 'red-L'],
    ['/p?article_id=&dim1=', 'red-M'],
    ['/p#?article_id=blue-M', 'red-M'],
  ])('%s selects %s', (url, id) => {
    expect(selectArticle(shirt, articleRequestIn(url)).id).toBe(id);
  });

  test('a product without articles is named in the error', () => {
    expect(() => selectArticle({ ...shirt, articles: [] })).toThrow('"shirt" has no articles');
  });
});

describe('dimensions', () => {
  const around = (articleId) => variantDimensions(shirt, selectArticle(shirt, { articleId }));

  test('the first filters the second', () => {
    expect(around('blue-M')[1].options.map(({ id }) => id)).toEqual(['S', 'M']);
  });

  test.each([
    ['red-M', 'blue-M'],
    ['red-L', 'blue-S'],
  ])('blue leads from %s to %s', (from, to) => {
    expect(around(from)[0].options[1].articleId).toBe(to);
  });

  test('options name their prices only where those differ', () => {
    const prices = (articleId) => around(articleId)[1].options.map(({ price }) => price);

    expect(prices('red-M')).toEqual([1999, 1999, 12973, 1999, 1999]);
    expect(prices('blue-M')).toEqual([undefined, undefined]);
  });

  test('an axis with one value is dropped, and those after the first become one', () => {
    const withValues = (...texts) =>
      article(texts.join(), {
        dimensions: texts.map((text, index) => ({
          index,
          dimensionType: 'OTHER',
          value: { text },
        })),
      });
    const { dimensions, articles } = foldDimensions({
      ...shirt,
      dimensions: ['Fabric', 'Colour', 'Size', 'Fit'].map((name, index) => ({ index, name })),
      articles: [withValues('Linen', 'red', 'S', 'slim'), withValues('Linen', 'blue', 'M', 'wide')],
    });

    expect(dimensions.map(({ name }) => name)).toEqual(['Colour', 'Size / Fit']);
    expect(articles[1].dimensions.map(({ value }) => value.text)).toEqual(['blue', 'M / wide']);
  });
});

describe('bean types', () => {
  const articles = [
    beans('whole', 'WHOLE_BEAN'),
    beans('ground-gone', 'GROUND', stock['currently-unavailable']),
    beans('ground', 'GROUND'),
    beans('pads-gone', 'PAD', stock['currently-unavailable']),
  ];

  test.each([
    ['GROUND', 'ground'],
    ['PAD', 'pads-gone'],
    ['CAPSULE', 'whole'],
  ])('%s selects %s', (beanType, id) => {
    expect(articleOfBeanType({ articles }, beanType).id).toBe(id);
  });

  test.each([
    ['CAPSULES', 'CAPSULE'],
    ['pads', 'PAD'],
    ['instant', 'INSTANT'],
    ['whole', 'WHOLE_BEAN'],
    ['constructor', undefined],
  ])('"%s" is %s', (spelling, beanType) => {
    expect(normaliseBeanType(spelling)).toBe(beanType);
  });
});

test('an article inherits what it does not have itself', () => {
  const product = {
    subtitle: 'Crema',
    galleryImages: [{ url: '/all.jpg' }, { url: '/own.jpg' }],
    coffeeData: { beanType: 'WHOLE_BEAN', intensity: { scaleValue: 4 } },
  };
  const own = beans('a', 'GROUND', { galleryImages: [{ url: '/own.jpg' }] });

  expect(resolveArticle(product, own)).toMatchObject({
    subtitle: 'Crema',
    galleryImages: [{ url: '/own.jpg' }, { url: '/all.jpg' }],
    coffeeData: { beanType: 'GROUND', intensity: { scaleValue: 4 } },
  });
});

test.each([
  ['Große Tasse, 350 ml', 'grosse-tasse-350-ml'],
  ['Młynek żarnowy', 'mlynek-zarnowy'],
  ['İnce kıyım', 'ince-kiyim'],
  ['☕', 'product'],
])('"%s" has the slug %s', (title, slug) => {
  expect(productSlug({ title })).toBe(slug);
});
