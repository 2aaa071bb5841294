import type { Article, InfoLogo, MarketingItem, ProductImage } from '../entities/index.js';
import { filledTexts, isFilled } from './facts.js';

const LONG_TEXT = 150;

/** A title with pictures and a few lines: a seal, an award, a care symbol, a recipe. */
export interface Teaser {
  title: string;
  images: ProductImage[];
  paragraphs: string[];
  bulletPointsHeadline?: string;
  bulletPoints: string[];
  legalLine?: string;
  /** The picture stands at the top of a long text, and at the middle of a short one. */
  isLong: boolean;
}

function toTeasers(items: (MarketingItem & InfoLogo)[] = []): Teaser[] {
  return items
    .map(({ title, text = '', url, images = [], bulletPointsHeadline, legalLine, ...item }) => {
      const bulletPoints = filledTexts(item.bulletPoints);

      return {
        title: title.trim(),
        images: isFilled(url) ? [{ url }] : images,
        paragraphs: filledTexts(text.split(/[\r\n]/)),
        bulletPointsHeadline,
        bulletPoints,
        legalLine,
        isLong: text.length > LONG_TEXT || bulletPoints.length > 0,
      };
    })
    .filter(
      ({ title, images, paragraphs, bulletPoints }) =>
        title || images.length + paragraphs.length + bulletPoints.length > 0,
    );
}

type Teasers = (article: Article) => Teaser[];

export const seals: Teasers = ({ marketingModules }) => toTeasers(marketingModules?.seals);

export const awards: Teasers = ({ marketingModules }) =>
  toTeasers(
    marketingModules?.awards?.map((award) => ({ ...award, images: award.images?.slice(0, 1) })),
  );

export const sustainability: Teasers = ({ marketingModules }) =>
  toTeasers(marketingModules?.sustainabilityItems);

export const materialScience: Teasers = ({ marketingModules }) =>
  toTeasers(marketingModules?.materialScienceItems);

export const careInstructions: Teasers = ({ features }) => toTeasers(features?.logos?.care);

export const qualityLogos: Teasers = ({ features }) => toTeasers(features?.logos?.quality);

export const informationLogos: Teasers = ({ features }) => toTeasers(features?.logos?.information);

export const preparation: Teasers = ({ coffeeData }) =>
  toTeasers(
    coffeeData?.preparationRecommendation?.map((recipe) => ({ ...recipe, url: recipe.imageUrl })),
  );
