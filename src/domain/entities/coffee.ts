export type BeanType = 'WHOLE_BEAN' | 'GROUND' | 'PAD' | 'INSTANT' | 'CAPSULE';

export interface CoffeeScale {
  scaleValue: number;
  scaleMax: number;
}

export interface BeanOrigin {
  variety?: string;
  varietyPercentage?: number;
  varietyFreetext?: string;
  continents?: string[];
  /** Names, or ISO 3166 codes such as `CO`, which are shown in the page's language. */
  countries?: string[];
  cultivationRegion?: string;
  farm?: string;
  /** Metres. */
  cultivationHeightFrom?: number;
  cultivationHeightTo?: number;
  cultivationGround?: string;
  processingPreparation?: string;
  climaticCondition?: string;
}

export interface PreparationRecommendation {
  title: string;
  text: string;
  imageUrl?: string;
}

export interface CoffeeData {
  intensity?: CoffeeScale;
  acid?: CoffeeScale;
  body?: CoffeeScale;
  roastLevel?: CoffeeScale;
  beanType?: BeanType;
  texts?: { tasteProfile?: string };
  general?: { roaster?: string; packaging?: { quantityUnit: string; weight: number } };
  beanOrigins?: BeanOrigin[];
  preparationRecommendation?: PreparationRecommendation[];
}

export type FlavourName = 'intensity' | 'roastLevel' | 'acid' | 'body';

export interface FlavourModel {
  flavours: Partial<Record<FlavourName, { value: number; maxValue: number } | null>>;
  description?: string;
}
