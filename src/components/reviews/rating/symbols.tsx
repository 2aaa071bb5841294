export type RatingIcon = 'star' | 'intensity';

interface Shape {
  /** Where the first symbol starts on its 16 px square. */
  x: number;
  y: number;
  /** Relative paths that end where the next symbol starts, so that they can be repeated. */
  filled: string;
  empty: string;
}

const SIZE = 16;
const PITCH = 18;
const MAX_SYMBOLS = 14;

const STAR = 'l1.9 4.4 4.8.4-3.6 3.2 1 4.7-4.1-2.5-4.1 2.5 1-4.7-3.6-3.2 4.8-.4zm18 0';

const SHAPES: Record<RatingIcon, Shape> = {
  star: { x: 8, y: 1.4, filled: STAR, empty: STAR },
  intensity: {
    x: 12,
    y: 2.3,
    filled:
      'm.7.3a5 7 35 0 1-8 11.4c5-3 3-8 8-11.4zm-1.4-.6c-5 3.4-3 8.4-8 11.4a5 7 35 0 1 8-11.4zm18.7.3',
    empty: 'a5 7 35 0 1-8 11.4 5 7 35 0 1 8-11.4c-5 3.4-3 8.4-8 11.4m26-11.4',
  },
};

/**
 * A row of stars or beans as two paths, however many there are. It is a function and not a
 * component, because a listing draws thousands. A long scale is drawn as ten symbols.
 */
export function ratingSymbols(icon: RatingIcon, value: number, max: number, label?: string) {
  const { x, y, filled, empty } = SHAPES[icon];
  const count = max > MAX_SYMBOLS ? 10 : Math.max(Math.round(max) || 0, 1);
  const level = Math.min(Math.max(Math.round((value / max) * count * 100) / 100 || 0, 0), count);
  const whole = Math.floor(level);
  const width = count * PITCH - (PITCH - SIZE);
  const fill = <path d={`M${x} ${y}${filled.repeat(Math.ceil(level))}`} fill="currentColor" />;

  return (
    <svg
      data-part="rating-symbols"
      width={width}
      height={SIZE}
      viewBox={`0 0 ${width} ${SIZE}`}
      stroke={icon === 'star' ? 'currentColor' : undefined}
      role={label && 'img'}
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      {whole < count && (
        <path
          d={`M${x + whole * PITCH} ${y}${empty.repeat(count - whole)}`}
          fill="none"
          stroke="currentColor"
          opacity={0.6}
        />
      )}
      {whole === level ? (
        fill
      ) : (
        // A nested svg cuts off what lies beyond its width.
        <svg width={(whole * PITCH + 1 + (level - whole) * (SIZE - 2)).toFixed(1)}>{fill}</svg>
      )}
    </svg>
  );
}
