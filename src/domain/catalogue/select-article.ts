import type { Article, ArticleDimension, Product } from '../entities/index.js';
import { mostAvailable } from './availability.js';

export const dimensionOf = (article: Article, index: number): ArticleDimension | undefined =>
  article.dimensions?.find((dimension) => dimension.index === index);

/** What names the article's value of a dimension in a `dim1` or `dim2` parameter. */
export function dimensionKey(article: Article, index: number): string | undefined {
  const value = dimensionOf(article, index)?.value;

  return value && (value.key ?? value.text);
}

export interface ArticleRequest {
  articleId?: string | null;
  dim1?: string | null;
  dim2?: string | null;
}

/** Reads `article_id`, `dim1` and `dim2` from an address, or from its query alone. */
export function articleRequestIn(url: string): ArticleRequest {
  const query = new URLSearchParams(/^[^?#]*\?([^#]*)/.exec(url)?.[1]);

  return { articleId: query.get('article_id'), dim1: query.get('dim1'), dim2: query.get('dim2') };
}

/** The article that an address asks for: by id, else by dimensions, else the first available. */
export function selectArticle(
  product: Product,
  { articleId, dim1, dim2 }: ArticleRequest = {},
): Article {
  let candidates = product.articles;

  for (const [index, key] of [dim1, dim2].entries()) {
    const matching = key
      ? candidates.filter((article) => dimensionKey(article, index) === key)
      : [];
    if (matching.length > 0) candidates = matching;
  }

  const article = product.articles.find(({ id }) => id === articleId) ?? mostAvailable(candidates);
  if (!article) throw new RangeError(`Cortado: product "${product.id}" has no articles.`);

  return article;
}
