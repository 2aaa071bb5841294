import { mix } from 'polished';
import { dark } from '../../themes/dark.js';
import { light } from '../../themes/light.js';
import { contrastRatio, OUTLINE_CONTRAST, TEXT_CONTRAST } from './contrast.js';
import { hoverOpacity, isDarkPalette, stageOn } from './derive-colors.js';
import type { Palette } from './theme-definition.js';

export const PALETTE_ROLES = [
  'surface',
  'surfaceRaised',
  'text',
  'textMuted',
  'border',
  'accent',
  'onAccent',
  'sale',
  'success',
  'warning',
  'error',
  'info',
  'focus',
] as const satisfies (keyof Palette)[];

const STEPS = 50;

const prefersWhite = (ground: string) =>
  contrastRatio('#fff', ground) > contrastRatio('#000', ground);

/** The colour, moved towards black or white just until it stands out from every ground. */
function legible(color: string, pole: string, grounds: string[], required: number): string {
  for (let step = 0; step < STEPS; step++) {
    const candidate = step === 0 ? color : mix(step / STEPS, pole, color);
    if (grounds.every((ground) => contrastRatio(candidate, ground) >= required)) return candidate;
  }

  return pole;
}

/** Fills in the colours that a brand leaves open, from the light or the dark theme. */
export function completePalette(given: Partial<Palette>): Palette {
  // Light text alone asks for a dark surface.
  const surface =
    given.surface ?? (given.text && !prefersWhite(given.text) ? dark : light).colors.surface;
  const isDark = given.text ? isDarkPalette({ surface, text: given.text }) : prefersWhite(surface);
  const base = (isDark ? dark : light).colors;
  const pole = isDark ? '#fff' : '#000';

  const surfaceRaised = given.surfaceRaised ?? mix(isDark ? 0.07 : 0.6, '#fff', surface);
  const grounds = [
    surface,
    surfaceRaised,
    stageOn({ surface, surfaceRaised }, isDark),
    mix(hoverOpacity(isDark), pole, surface),
  ];
  const asText = (color: string) => legible(color, pole, grounds, TEXT_CONTRAST);
  const asOutline = (color: string) => legible(color, pole, grounds, OUTLINE_CONTRAST);

  const text = given.text ?? asText(base.text);
  const accent = given.accent ?? asText(base.accent);

  return {
    surface,
    surfaceRaised,
    text,
    textMuted: asText(mix(0.7, text, surface)),
    border: asOutline(mix(0.5, text, surface)),
    accent,
    onAccent: prefersWhite(accent) ? '#fff' : '#000',
    sale: asText(base.sale),
    success: asText(base.success),
    warning: asText(base.warning),
    error: asText(base.error),
    info: asText(base.info),
    focus: asOutline(base.focus),
    ...given,
  };
}
