import { getLuminance, mix, parseToRgb, rgb } from 'polished';
import type { ThemeColors, ThemeDefinition } from './theme-definition.js';

type Role = keyof ThemeColors;

/** Two colours of a theme that components put on one another. */
export interface ContrastPair {
  foreground: Role;
  background: Role;
  /** Rounded down to two decimals, so that a near miss never reads as a pass. */
  ratio: number;
  /** What WCAG 2.2 AA asks: 4.5 for text, 3 for outlines. */
  required: number;
  passes: boolean;
}

export const TEXT_CONTRAST = 4.5;
export const OUTLINE_CONTRAST = 3;

const GROUNDS: Role[] = ['surface', 'surfaceRaised', 'stage'];
const TEXTS: Role[] = ['text', 'textMuted', 'sale', 'success', 'warning', 'error', 'info'];

const DEMANDS: [foregrounds: Role[], backgrounds: Role[], required: number][] = [
  [TEXTS, GROUNDS, TEXT_CONTRAST],
  [['text', 'textMuted'], ['hover'], TEXT_CONTRAST],
  [['onAccent'], ['accent', 'accentHover'], TEXT_CONTRAST],
  [['onPackshot'], ['packshot'], TEXT_CONTRAST],
  [['accent', 'focus'], GROUNDS, OUTLINE_CONTRAST],
  // A field on the stage is filled with surfaceRaised, and its outline stands out from that.
  [['border'], ['surface', 'surfaceRaised'], OUTLINE_CONTRAST],
];

// polished's getContrast rounds to the nearest, which would let 4.496 pass.
export function contrastRatio(first: string, second: string): number {
  const [a, b] = [getLuminance(first) + 0.05, getLuminance(second) + 0.05];

  return Math.floor((Math.max(a, b) / Math.min(a, b)) * 100) / 100;
}

/** What the eye sees of a colour that may be translucent. */
function over(ground: string, color: string): string {
  const channels = parseToRgb(color);

  return 'alpha' in channels ? mix(channels.alpha, rgb(channels), ground) : color;
}

/** Measures every pair of a theme's colours that components put on one another. */
export function checkContrast({ colors }: ThemeDefinition): ContrastPair[] {
  return DEMANDS.flatMap(([foregrounds, backgrounds, required]) =>
    foregrounds.flatMap((foreground) =>
      backgrounds.map((background) => {
        const ratio = contrastRatio(colors[foreground], over(colors.surface, colors[background]));

        return { foreground, background, ratio, required, passes: ratio >= required };
      }),
    ),
  );
}
