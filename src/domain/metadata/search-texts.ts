import type { Article, Product } from '../entities/index.js';
import { excerpt, plainText } from './plain-text.js';

/** An article's dimension values or, where it has none as with bean types, its own subtitle. */
function distinctions(product: Product, { dimensions, subtitle }: Article): string[] {
  if (product.articles.length === 1) return [];
  if (dimensions?.length) return dimensions.map(({ value }) => value.text);

  return subtitle && subtitle !== product.subtitle ? [subtitle] : [];
}

const words = (text: string) => ` ${text} `.toLowerCase().replace(/[\s,()/]+/g, ' ');

/** A title followed by what sets the article apart from the product's others. */
export function variantName(title: string, product: Product, article: Article): string {
  const unnamed = distinctions(product, article).filter(
    (text) => !words(title).includes(words(text)),
  );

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
