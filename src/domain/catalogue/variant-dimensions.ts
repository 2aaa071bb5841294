import type {
  Article,
  ArticleDimension,
  Product,
  ProductDimension,
  VariantOption,
} from '../entities/index.js';
import { hasPrice, mostAvailable, variantAvailability } from './availability.js';
import { beanTypeOf } from './bean-types.js';
import { chooseRendition, imageWidths } from './images.js';
import { dimensionKey, dimensionOf } from './select-article.js';

export interface ArticleOption extends VariantOption {
  /** The article that choosing this option selects. */
  articleId: string;
}

export interface VariantDimension extends ProductDimension {
  /** The `id` of the selected option. */
  value: string;
  options: ArticleOption[];
}

export interface DimensionValue {
  key: string;
  dimension: ArticleDimension;
  articles: Article[];
}

/** The values of one dimension in their order, each with its articles. */
export function dimensionValues(articles: Article[], index: number): DimensionValue[] {
  const values = new Map<string, DimensionValue>();

  for (const article of articles) {
    const dimension = dimensionOf(article, index);
    const key = dimensionKey(article, index);
    if (!dimension || key === undefined) continue;

    const value = values.get(key) ?? { key, dimension, articles: [] };
    value.articles.push(article);
    values.set(key, value);
  }

  const position = ({ dimension }: DimensionValue) =>
    dimension.positionInDimension ?? Number.MAX_SAFE_INTEGER;
  return [...values.values()].toSorted((a, b) => position(a) - position(b));
}

/** A dimension is drawn one way throughout, so one value without a swatch makes all of them text. */
function representationOf(values: DimensionValue[]): VariantOption['representation'] {
  if (values.every(({ dimension }) => dimension.dimensionType !== 'IMAGE' && dimension.value.color))
    return 'color';

  return values.every(({ dimension }) => dimension.image) ? 'image' : 'text';
}

/** The chosen value stays. The other dimension stays too if it can, else moves to its first available value. */
function articleAfterChoosing(
  { articles }: DimensionValue,
  index: number,
  selected: Article,
): Article {
  if (articles.some(({ id }) => id === selected.id)) return selected;

  const other = 1 - index;
  const keepingOther = articles.filter(
    (article) =>
      !article.isSoldOut && dimensionKey(article, other) === dimensionKey(selected, other),
  );
  const inOrder = dimensionValues(articles, other).flatMap((value) => value.articles);

  return (
    mostAvailable(keepingOther) ?? mostAvailable(inOrder) ?? mostAvailable(articles) ?? selected
  );
}

function optionsOf(articles: Article[], index: number, selected: Article): ArticleOption[] {
  const values = dimensionValues(articles, index);
  const representation = representationOf(values);
  const choices = values.map((value) => ({
    value,
    target: articleAfterChoosing(value, index, selected),
  }));
  const prices = new Set(
    choices
      .map(({ target }) => target)
      .filter(hasPrice)
      .map(({ price }) => price?.amount),
  );

  return choices.map(({ value: { key, dimension, articles: own }, target }) => ({
    id: key,
    articleId: target.id,
    label: dimension.value.text,
    representation,
    availability: variantAvailability(mostAvailable(own) ?? target),
    color: dimension.value.color,
    image: dimension.image && {
      url: chooseRendition(dimension.image, imageWidths.tile),
      alt: dimension.image.alt,
    },
    price: prices.size > 1 && hasPrice(target) ? target.price?.amount : undefined,
  }));
}

/**
 * The choices around the selected article, within its bean type. The first dimension offers all its
 * values; the second offers those that exist for the first.
 */
export function variantDimensions(product: Product, selected: Article): VariantDimension[] {
  const beanType = beanTypeOf(product, selected);
  const articles = product.articles.filter((article) => beanTypeOf(product, article) === beanType);
  if (articles.length < 2) return [];

  const sharingFirst = articles.filter(
    (article) => dimensionKey(article, 0) === dimensionKey(selected, 0),
  );

  return (product.dimensions ?? []).flatMap((dimension) => {
    const { index } = dimension;
    const options = optionsOf(index === 0 ? articles : sharingFirst, index, selected);

    return options.length > 0
      ? [{ ...dimension, value: dimensionKey(selected, index) ?? '', options }]
      : [];
  });
}
