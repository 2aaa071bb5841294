import type { Article, Product } from '../entities/index.js';
import { excerpt, plainText } from './plain-text.js';

/** A title followed by what sets the article apart from the product's others. */
export function variantName(title: string, product: Product, article: Article): string {
  const values = product.articles.length > 1 ? (article.dimensions ?? []) : [];
  const words = (text: string) =>
    ` ${text
      .toLowerCase()
      .replace(/[\s,()/]+/g, ' ')
      .trim()} `;
  const unnamed = values
    .map(({ value }) => value.text)
    .filter((text) => !words(title).includes(words(text)));

  return [title, ...unnamed].join(', ');
}

/** The first text that says anything about a resolved article, or about the product itself. */
export function summary(
  product: Product,
  { features, subtitle, title }: Article | Product,
  length: number,
): string {
  const { story = '', keyFacts = [] } = features?.description ?? {};
  const facts = keyFacts.map(({ text }) => text).join(' · ');
  const texts = [product.seoDescription, plainText(story), facts, subtitle];

  return excerpt(texts.find((text) => text?.trim()) ?? title, length);
}
