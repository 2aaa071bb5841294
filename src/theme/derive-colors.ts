import {
  convertLabToLch,
  convertLchToLab,
  convertOklabToRgb,
  convertRgbToOklab,
  serializeHex,
} from 'culori/fn';
import { getLuminance, mix, parseToRgb, rgba } from 'polished';
import type { DerivedColors, Palette } from './theme-definition.js';

const DARK_THEME_PACKSHOT = '#f3ede3';

export const isDarkPalette = ({ surface, text }: Pick<Palette, 'surface' | 'text'>) =>
  getLuminance(surface) < getLuminance(text);

/** A shade darker and a little richer, in OKLCH so that every hue moves by as much to the eye. */
function stageOn(surface: string): string {
  const { red, green, blue } = parseToRgb(surface);
  const { l, c, h } = convertLabToLch(
    convertRgbToOklab({ r: red / 255, g: green / 255, b: blue / 255 }),
  );
  const stage = convertLchToLab({ l: l - 0.04, c: h === undefined ? c : c + 0.009, h });

  return serializeHex(convertOklabToRgb(stage));
}

export function deriveColors(palette: Palette): DerivedColors {
  const isDark = isDarkPalette(palette);
  const stage = isDark ? palette.surfaceRaised : stageOn(palette.surface);
  // The hover moves away from the label's colour, so that it can only gain contrast; an accent
  // that is nearly black has no room for that and lightens instead.
  const lightens =
    getLuminance(palette.accent) > getLuminance(palette.onAccent) ||
    getLuminance(palette.accent) < 0.04;

  return {
    accentHover: mix(0.14, lightens ? '#fff' : '#000', palette.accent),
    hover: rgba(palette.text, isDark ? 0.08 : 0.05),
    hairline: rgba(palette.text, isDark ? 0.18 : 0.12),
    stage,
    packshot: isDark ? DARK_THEME_PACKSHOT : stage,
    onPackshot: isDark ? palette.surface : palette.text,
  };
}
