import {
  foldDimensions,
  richTextProblem,
  type Article,
  type Category,
  type DimensionType,
  type Product,
  type ProductDimension,
} from 'cortado-ui/domain';
import { readBoolean } from './cells.js';
import type { Row } from './columns.js';
import { galleryOf } from './images.js';
import { MAX_VARIANTS } from './limits.js';
import { quoted, RowError, unlessSkipped, type SkippedRow } from './problems.js';
import { optionValues, stockOf, toArticle, type ProductBasics } from './to-article.js';

const DIMENSION_TYPES: [RegExp, DimensionType][] = [
  [/^(colou?r|farbe|couleur|kolor|barva|farba|szín|renk)$/i, 'COLOR'],
  [/^(size|grö(ß|ss)e|taille|rozmiar|velikost|veľkosť|méret|beden)$/i, 'SIZE'],
  [/^material$/i, 'MATERIAL'],
];

function dimensionsOf(head: Row, rows: Row[]): ProductDimension[] {
  return [head.option1Name, head.option2Name, head.option3Name].flatMap((name = '', index) => {
    if (!rows.some((row) => optionValues(row)[index])) return [];

    const dimensionType = DIMENSION_TYPES.find(([names]) => names.test(name))?.[1] ?? 'OTHER';
    return [{ index, dimensionType, name: name || `Option ${index + 1}` }];
  });
}

function categoriesOf({ type }: Row): Category[] {
  const id = type
    ?.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-');

  return type && id ? [{ id, title: type }] : [];
}

const isVariantRow = (row: Row) => Boolean(row.price || row.sku || row.option1Value);

/** Where products and their stock are collected. */
export interface Findings {
  stock: Record<string, number>;
  skippedRows: SkippedRow[];
  droppedDescriptions: SkippedRow[];
}

function articlesOf(product: ProductBasics, rows: Row[], { stock, skippedRows }: Findings) {
  const articles: Article[] = [];
  const lineOfArticle = new Map<string, number>();

  for (const row of rows) {
    unlessSkipped(row.line, skippedRows, () => {
      if (row.title && row.title !== product.title) {
        throw new RowError(`its handle already belongs to ${quoted(product.title)}`);
      }
      if (articles.length === MAX_VARIANTS) {
        throw new RowError(`a product can have at most ${MAX_VARIANTS} variants`);
      }

      const article = toArticle(row, product);
      const earlier = lineOfArticle.get(article.tcm);
      if (earlier) throw new RowError(`it has the same handle and options as line ${earlier}`);

      const pieces = stockOf(row);
      if (pieces !== undefined) stock[article.tcm] = pieces;
      lineOfArticle.set(article.tcm, row.line);
      articles.push(article);
    });
  }

  return articles;
}

function featuresOf({ description, line }: Row, { droppedDescriptions }: Findings) {
  if (!description) return undefined;

  const problem = richTextProblem(description);
  if (!problem) return { description: { story: description } };

  droppedDescriptions.push({ line, reason: `it ${problem}` });
  return undefined;
}

/** The product of one handle. `head` is the row with its title. Undefined if no variant is left. */
export function toProduct(
  handle: string,
  head: Row,
  rows: Row[],
  findings: Findings,
): Product | undefined {
  const { title = '' } = head;
  const dimensions = dimensionsOf(head, rows);
  const isGiftCard = readBoolean(head.giftCard, '"gift card"') ?? false;
  const variantRows = rows.some(isVariantRow) ? rows.filter(isVariantRow) : [head];
  const basics = {
    id: handle,
    title,
    dimensions,
    isGiftCard,
    hasOneVariant: variantRows.length === 1,
  };
  const articles = articlesOf(basics, variantRows, findings);
  if (articles.length === 0) return undefined;

  return foldDimensions({
    id: handle,
    title,
    brandName: head.vendor || undefined,
    seoTitle: head.seoTitle || undefined,
    seoDescription: head.seoDescription || undefined,
    categories: categoriesOf(head),
    dimensions,
    articles,
    galleryImages: galleryOf(rows),
    features: featuresOf(head, findings),
  });
}
