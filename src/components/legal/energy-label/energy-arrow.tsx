import type { EnergyClass } from '../../../domain/entities/index.js';
import type { EnergyScale } from '../../../domain/pricing/energy.js';

const HEIGHT = 32;
const LETTER_END = 44;
const PLUS_WIDTH = 9;
const RANGE_WIDTH = 17;
const RANGE_PLUS_WIDTH = 6;

/** The class in its arrow, beside the range of its scale. Black and white are set by regulation. */
export function energyArrow(label: EnergyClass, { best, worst, color }: EnergyScale, name: string) {
  const pluses = label.slice(1);
  const arrowEnd = LETTER_END + pluses.length * PLUS_WIDTH;
  const rangeWidth = RANGE_WIDTH + (best.length - 1) * RANGE_PLUS_WIDTH;
  const middle = arrowEnd + rangeWidth / 2;

  return (
    <svg
      data-part="energy-label-arrow"
      viewBox={`0 0 ${arrowEnd + rangeWidth + 1} ${HEIGHT}`}
      role="img"
      aria-label={name}
    >
      <path d={`M1 16 16 .5H${arrowEnd}v31H16z`} fill={color} stroke="#000" />
      <path
        d={`M${arrowEnd} .5h${rangeWidth}v31H${arrowEnd}zM${middle} 19.5v-6l-2 2 2-2 2 2-2-2`}
        fill="#fff"
        stroke="#000"
      />
      <text data-part="energy-label-class" x={28} y={26}>
        {label[0]}
      </text>
      {pluses && (
        <text data-part="energy-label-pluses" x={37} y={16}>
          {pluses}
        </text>
      )}
      <text x={middle} y={10.5}>
        {best}
      </text>
      <text x={middle} y={29}>
        {worst}
      </text>
    </svg>
  );
}
