import type { CoffeeData, CoffeeScale, FlavourModel } from '../entities/index.js';

const flavourOf = (scale: CoffeeScale | undefined) =>
  scale?.scaleValue && scale.scaleMax
    ? { value: scale.scaleValue, maxValue: scale.scaleMax }
    : null;

/** What `CoffeeFlavour` draws; undefined unless intensity and roast both have value and maximum. */
export function flavourModel(coffeeData: CoffeeData | undefined): FlavourModel | undefined {
  const intensity = flavourOf(coffeeData?.intensity);
  const roastLevel = flavourOf(coffeeData?.roastLevel);
  if (!coffeeData || !intensity || !roastLevel) return undefined;

  return {
    flavours: {
      intensity,
      roastLevel,
      acid: flavourOf(coffeeData.acid),
      body: flavourOf(coffeeData.body),
    },
    description: coffeeData.texts?.tasteProfile,
  };
}
