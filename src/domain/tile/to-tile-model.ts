import { isInStock, isPurchasable, mostAvailable } from '../catalogue/availability.js';
import { beanTypeOf } from '../catalogue/bean-types.js';
import { chooseRendition, imageWidths } from '../catalogue/images.js';
import { resolveArticle } from '../catalogue/resolve-article.js';
import { dimensionOf, selectArticle } from '../catalogue/select-article.js';
import { dimensionValues } from '../catalogue/variant-dimensions.js';
import type { Article, ImageFormat, Product, SiteProfile } from '../entities/index.js';
import { withQuery } from '../urls.js';
import { articleTile, tileAvailability } from './article-tile.js';
import type { ProductTileModel, TileDimension } from './tile-model.js';
import { shownAvailability } from './tile-rules.js';

export interface TileOptions {
  /** The address of a product's page. Without it, the product's `seoProductDetailUrl`. */
  productUrl?: (product: Product) => string;
  /** The file formats of pictures in order of preference. */
  imageFormats?: readonly ImageFormat[];
}

type Context = TileOptions & Pick<SiteProfile, 'rules'>;

const isListed = (article: Article) => !article.isSoldOut;

const amountOf = (article: Article) => article.price?.amount ?? 0;

function pageUrl(product: Product, { productUrl }: Context, query: Record<string, string>) {
  const url = productUrl?.(product) ?? product.seoProductDetailUrl;
  return url && withQuery(url, query);
}

/** The panel's values. A group of which nothing is in stock has none, nor has a single value. */
function panelOf(
  articles: Article[],
  index: number,
  urlOf?: (article: Article) => string | undefined,
): TileDimension[] | undefined {
  if (!articles.some(isInStock)) return undefined;

  const values = dimensionValues(articles.filter(isListed), index).map((value, position) => {
    const best = mostAvailable(value.articles);
    const availability = best ? tileAvailability(best) : 'UNAVAILABLE';

    return {
      key: value.key,
      name: value.dimension.value.text,
      availability,
      position,
      productViewUrl: best && urlOf?.(best),
    };
  });

  return values.length > 1 ? values : undefined;
}

/** One tile for some of a product's articles. It shows the cheapest that can be bought. */
function groupTile(
  product: Product,
  articles: Article[],
  context: Context,
  panelIndex?: number,
): ProductTileModel {
  const first = selectArticle({ ...product, articles });
  // Pads and whole beans have no price in common, so the tile keeps to the type that its page opens with.
  const ofBeanType = articles.filter(
    (article) => beanTypeOf(product, article) === beanTypeOf(product, first),
  );
  const pricedFor = ofBeanType.filter(isPurchasable);
  const cheapest = pricedFor.toSorted((a, b) => amountOf(a) - amountOf(b))[0] ?? first;
  // `dim1` and `dim2` alone could open the same size of another bean type.
  const urlOf =
    ofBeanType.length < articles.length
      ? ({ id }: Article) => pageUrl(product, context, { article_id: id })
      : undefined;
  const panel = panelIndex === undefined ? undefined : panelOf(ofBeanType, panelIndex, urlOf);

  return {
    ...articleTile(product, resolveArticle(product, cheapest), { ...context, pricedFor }),
    tcms: articles.map(({ tcm }) => tcm),
    needsChoice: articles.filter(isListed).length > 1,
    productViewUrl: pageUrl(product, context, {}),
    ...(panel &&
      panelIndex !== undefined && {
        [panelIndex === 0 ? 'dimensions' : 'variantDimensions']: panel,
        dimensionType: dimensionOf(cheapest, panelIndex)?.dimensionType,
      }),
  };
}

function hasSiblingAxis({ articles }: Product) {
  return articles.every((article) => {
    const type = dimensionOf(article, 0)?.dimensionType;
    return type === 'COLOR' || type === 'IMAGE';
  });
}

/** A tile for each colour or pattern of one product. */
function dimensionSiblings(product: Product, context: Context): ProductTileModel[] {
  const hasVariants = product.articles.every(({ dimensions = [] }) => dimensions.length > 1);
  const values = dimensionValues(product.articles.filter(isListed), 0);

  return values.map(({ key, dimension, articles }, position) => {
    const tile = groupTile(product, articles, context, hasVariants ? 1 : undefined);
    const { image, value, dimensionType } = dimension;

    return {
      ...tile,
      productViewUrl: pageUrl(product, context, { dim1: key }),
      productImageThumbUrl: image
        ? chooseRendition(image, imageWidths.tile, context.imageFormats)
        : tile.productImageThumbUrl,
      swatchColor: dimensionType === 'COLOR' ? value.color : undefined,
      webshopDimensionKey: key,
      webshopDimensionPosition: position,
      webshopDimensionValue: value.text,
    };
  });
}

function wholeTile(product: Product, context: Context): ProductTileModel {
  // A colour that is a product of its own may still name itself in the first dimension.
  const panelIndex = dimensionValues(product.articles.filter(isListed), 0).length === 1 ? 1 : 0;

  return {
    ...groupTile(product, product.articles, context, panelIndex),
    swatchColor: product.dimValueColor,
  };
}

function siblingsOf(product: Product, context: Context): ProductTileModel[] {
  const others =
    product.sourceProducts?.filter(
      ({ id, articles }) => id !== product.id && articles.some(isListed),
    ) ?? [];
  if (others.length > 0) return [product, ...others].map((source) => wholeTile(source, context));
  if (!hasSiblingAxis(product)) return [];

  // The first sibling is the one that shows, so one that can be bought goes first.
  const rank = ({ availability }: ProductTileModel) =>
    ['available', 'back-in-stock', 'currently-unavailable'].indexOf(
      shownAvailability(availability),
    );
  return dimensionSiblings(product, context).toSorted(
    (a, b) => rank(a) - rank(b) || Number(!a.price) - Number(!b.price),
  );
}

/** What `ProductTile` draws for a source product on a site. */
export function toTileModel(
  product: Product,
  site: Pick<SiteProfile, 'rules'>,
  options: TileOptions = {},
): ProductTileModel {
  const context = { ...options, rules: site.rules };
  const siblings = siblingsOf(product, context);
  const tile = siblings[0] ?? wholeTile(product, context);

  return siblings.length > 1 ? { ...tile, siblingProducts: siblings } : tile;
}
