import { getLuminance, mix, parseToRgb, rgb, rgba } from 'polished';
import type { DerivedColors, Palette } from './theme-definition.js';

const DARK_THEME_PACKSHOT = '#f3ede3';

export const isDarkPalette = ({ surface, text }: Pick<Palette, 'surface' | 'text'>) =>
  getLuminance(surface) < getLuminance(text);

/** A shade darker and a little richer. On light surfaces it is about OKLCH L −0.04, C +0.009. */
function shadeOf(surface: string): string {
  const { red, green, blue } = parseToRgb(surface);
  const strongest = Math.max(red, green, blue);
  const spread = strongest - Math.min(red, green, blue);
  // The weaker a channel is, the further it drops, which deepens the hue and leaves grey grey.
  const enrichment = Math.min(2, 10 / spread);
  const shade = (channel: number) =>
    Math.max(0, Math.round(channel - 10.4 - (strongest - channel) * enrichment));

  return rgb(shade(red), shade(green), shade(blue));
}

export const stageOn = (
  { surface, surfaceRaised }: Pick<Palette, 'surface' | 'surfaceRaised'>,
  isDark: boolean,
) => (isDark ? surfaceRaised : shadeOf(surface));

export const hoverOpacity = (isDark: boolean) => (isDark ? 0.08 : 0.05);

export function deriveColors(palette: Palette): DerivedColors {
  const isDark = isDarkPalette(palette);
  const stage = stageOn(palette, isDark);
  // The hover moves away from the label's colour, so that it can only gain contrast; an accent
  // that is nearly black has no room for that and lightens instead.
  const lightens =
    getLuminance(palette.accent) > getLuminance(palette.onAccent) ||
    getLuminance(palette.accent) < 0.04;

  return {
    accentHover: mix(0.14, lightens ? '#fff' : '#000', palette.accent),
    hover: rgba(palette.text, hoverOpacity(isDark)),
    hairline: rgba(palette.text, isDark ? 0.18 : 0.12),
    stage,
    packshot: isDark ? DARK_THEME_PACKSHOT : stage,
    onPackshot: isDark ? palette.surface : palette.text,
  };
}
