import type { VariantOption } from '../../../domain/entities/index.js';

/** An article that can be awaited can be chosen too, to ask for the notice. */
export const isChoosable = ({ availability }: VariantOption) =>
  availability === 'available' || availability === 'back-in-stock';

/** The option that a key leads to, as in a radio group; -1 for any other key. */
export function indexAfterKey(key: string, from: number, options: VariantOption[]): number {
  const choosable = options.flatMap((option, index) => (isChoosable(option) ? [index] : []));
  const first = choosable[0] ?? from;
  const last = choosable.at(-1) ?? from;

  switch (key) {
    case 'ArrowRight':
    case 'ArrowDown':
      return choosable.find((index) => index > from) ?? first;
    case 'ArrowLeft':
    case 'ArrowUp':
      return choosable.findLast((index) => index < from) ?? last;
    case 'Home':
      return first;
    case 'End':
      return last;
    case ' ':
      return from;
    default:
      return -1;
  }
}
