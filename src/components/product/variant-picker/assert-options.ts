import type { VariantOption } from '../../../domain/entities/index.js';
import { assertOneOf } from '../../shared/assert-one-of.js';

const REPRESENTATIONS = ['text', 'color', 'image'];
const AVAILABILITIES = ['available', 'back-in-stock', 'currently-unavailable', 'soldout'];

/** In development, refuses an option that lacks its id, representation or availability. */
export function assertOptions(options: readonly VariantOption[]): void {
  if (process.env.NODE_ENV === 'production') return;

  for (const { id, label, representation, availability } of options) {
    if (!id) throw new TypeError(`Cortado: the VariantPicker option "${label}" needs an id.`);

    assertOneOf('VariantPicker', 'representation', representation, REPRESENTATIONS);
    assertOneOf('VariantPicker', 'availability', availability, AVAILABILITIES);
  }
}
