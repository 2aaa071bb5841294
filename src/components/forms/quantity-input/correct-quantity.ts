/** The whole number from `min` to `max` that is nearest, or the fallback when there is no number. */
export const correctQuantity = (quantity: number, min: number, max: number, fallback = min) =>
  Number.isNaN(quantity) ? fallback : Math.max(min, Math.min(max, Math.trunc(quantity)));
