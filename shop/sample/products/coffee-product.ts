import type { CoffeeData, Product } from 'cortado-ui/domain';
import { sampleProduct, type ProductDraft } from '../builders.js';
import { companies } from '../companies.js';
import type { SampleContext } from '../context.js';
import { coffeeNutrition, coffeeWarnings } from '../shared-content.js';

export const outOfSix = (scaleValue: number) => ({ scaleValue, scaleMax: 6 });

export const flavour = (
  intensity: number,
  roastLevel: number,
  tasteProfile: string,
): CoffeeData => ({
  intensity: outOfSix(intensity),
  roastLevel: outOfSix(roastLevel),
  texts: { tasteProfile },
});

/** A product of the Velmora roastery. */
export const coffeeProduct = (
  context: SampleContext,
  draft: Omit<ProductDraft, 'manufacturer' | 'warnings'>,
): Product =>
  sampleProduct(context, {
    brandName: 'Velmora',
    manufacturer: companies.velmora,
    warnings: coffeeWarnings(context),
    isCoffee: true,
    ...draft,
    features: { nutritionalInfo: coffeeNutrition(context), ...draft.features },
  });
