import type {
  AggregateRating,
  Certification,
  ProductGroup,
  ProductLeaf,
  WithContext,
} from 'schema-dts';
import { hasPrice } from '../catalogue/availability.js';
import { galleryImages } from '../catalogue/images.js';
import { resolveArticle } from '../catalogue/resolve-article.js';
import type { Article, DimensionType, Product } from '../entities/index.js';
import { hasRating } from '../pricing/rating.js';
import { withQuery } from '../urls.js';
import { canonicalUrl, sharedImageUrl, type ProductPageAddress } from './addresses.js';
import { summary, variantName } from './search-texts.js';
import { structuredOffer } from './structured-offer.js';

export type ProductStructuredData = WithContext<ProductLeaf | ProductGroup>;

/** The ways to vary that Google knows. A bean type is none of them. */
const VARIANT_PROPERTIES: Partial<Record<DimensionType, string>> = {
  COLOR: 'color',
  IMAGE: 'pattern',
  SIZE: 'size',
  BED_SIZE: 'size',
  MATERIAL: 'material',
};

/** Google's limit. */
const DESCRIPTION_LENGTH = 5000;

/** A group repeats these for each variant, and may have hundreds. */
const VARIANT_LIMITS = { images: 3, description: 160 };

/** Google refuses an identifier with a space in it. */
const identifier = (text: string) => text.trim().replace(/\s+/g, '-');

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

function variantValues({ dimensions = [] }: Article): Record<string, string> {
  const values: Record<string, string> = {};

  for (const { dimensionType, value } of dimensions) {
    const property = VARIANT_PROPERTIES[dimensionType];
    if (property) values[property] = [values[property], value.text].filter(Boolean).join(' / ');
  }

  return values;
}

const energyCertificates = ({ features }: Article) =>
  (features?.energyEfficiencyInfo ?? [])
    .filter(({ eprelId }) => eprelId)
    .map(({ eprelId }): Certification => ({
      '@type': 'Certification',
      name: 'EPREL',
      issuedBy: { '@type': 'Organization', name: 'European_Commission' },
      certificationIdentification: eprelId,
    }));

function aggregateRating({ ratingStatistics }: Product): AggregateRating | undefined {
  const { averageStars = 0, ratingCount } = ratingStatistics ?? {};
  if (!hasRating(averageStars, ratingCount)) return undefined;

  return {
    '@type': 'AggregateRating',
    ratingValue: Number(averageStars.toFixed(1)),
    ratingCount,
    bestRating: 5,
    worstRating: 1,
  };
}

function structuredArticle(product: Product, own: Article, page: ProductPageAddress): ProductLeaf {
  const article = resolveArticle(product, own);
  const isVariant = product.articles.length > 1;
  const limits = isVariant ? VARIANT_LIMITS : { images: Infinity, description: DESCRIPTION_LENGTH };
  const images = galleryImages(article).flatMap((image) => sharedImageUrl(image, page) ?? []);
  const url = withQuery(canonicalUrl(page), { article_id: isVariant ? article.id : undefined });

  return {
    '@type': 'Product',
    name: variantName(article.title, product, article),
    description: summary(product, article, limits.description),
    sku: identifier(article.tcm),
    gtin: article.gtin?.match(/^(\d{8}|\d{12,14})$/)?.[0],
    image: unlessEmpty(images.slice(0, limits.images)),
    ...variantValues(article),
    hasCertification: unlessEmpty(energyCertificates(article)),
    offers: structuredOffer(article, page.site, url),
  };
}

/**
 * A product as Google's merchant listings read it: a Product, or a ProductGroup when it has several
 * articles. An article without a price is left out, and a product without any gives undefined.
 */
export function productStructuredData(
  product: Product,
  page: ProductPageAddress,
): ProductStructuredData | undefined {
  const priced = product.articles.filter(hasPrice);
  const variants = priced.map((article) => structuredArticle(product, article, page));
  if (!variants[0]) return undefined;

  const shared = {
    url: canonicalUrl(page),
    brand: product.brandName ? ({ '@type': 'Brand', name: product.brandName } as const) : undefined,
    aggregateRating: aggregateRating(product),
  };
  if (product.articles.length === 1) {
    return { '@context': 'https://schema.org', ...variants[0], ...shared };
  }

  const properties = new Set(priced.flatMap((article) => Object.keys(variantValues(article))));

  return {
    '@context': 'https://schema.org',
    '@type': 'ProductGroup',
    name: product.title,
    description: summary(product, product, DESCRIPTION_LENGTH),
    productGroupID: identifier(product.id),
    ...shared,
    variesBy: unlessEmpty([...properties].map((property) => `https://schema.org/${property}`)),
    hasVariant: variants,
  };
}
