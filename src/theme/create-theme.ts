import { parseToRgb, rgb } from 'polished';
import { completePalette, PALETTE_ROLES } from './complete-palette.js';
import { checkContrast, type ContrastPair } from './contrast.js';
import { deriveColors, isDarkPalette } from './derive-colors.js';
import type { Palette, ThemeDefinition } from './theme-definition.js';

/** A brand's colours. Those given are kept as they are; the others are made to suit them. */
export interface ThemeOptions extends Partial<Palette> {
  /** Letters, digits and hyphens. Defaults to `brand`. */
  name?: string;
}

export interface CreatedTheme extends ThemeDefinition {
  /** The pairs that miss WCAG 2.2 AA. */
  contrastIssues: ContrastPair[];
}

function channelsOf(role: string, color: string) {
  try {
    return parseToRgb(color);
  } catch {
    throw new TypeError(
      `Cortado: createTheme cannot read ${role} ${JSON.stringify(color)}. Write it as hex, rgb(), hsl() or a CSS colour name.`,
    );
  }
}

function readColor(role: string, color: string): string {
  if (!PALETTE_ROLES.some((known) => known === role)) {
    throw new TypeError(
      `Cortado: createTheme knows no colour "${role}". Use ${PALETTE_ROLES.join(', ')}.`,
    );
  }

  const channels = channelsOf(role, color);
  if ('alpha' in channels && channels.alpha < 1) {
    throw new TypeError(`Cortado: createTheme needs an opaque ${role}, and got "${color}".`);
  }

  return rgb(channels);
}

const describe = ({ foreground, background, ratio, required }: ContrastPair) =>
  `${foreground} on ${background} is ${ratio}:1 and needs ${required}:1`;

/** Makes a full theme from a few brand colours, and names the pairs that miss AA contrast. */
export function createTheme({ name = 'brand', ...given }: ThemeOptions): CreatedTheme {
  if (!/^[a-z\d-]+$/i.test(name)) {
    throw new TypeError(
      `Cortado: the theme name ${JSON.stringify(name)} may hold only letters, digits and hyphens.`,
    );
  }

  const brandColors = Object.entries(given)
    .filter(([, color]) => color !== undefined)
    .map(([role, color]) => [role, readColor(role, color)] as const);
  const palette = completePalette(Object.fromEntries(brandColors));
  const theme: ThemeDefinition = {
    name,
    colorScheme: isDarkPalette(palette) ? 'dark' : 'light',
    colors: { ...palette, ...deriveColors(palette) },
  };

  const contrastIssues = checkContrast(theme).filter(({ passes }) => !passes);
  if (process.env.NODE_ENV !== 'production' && contrastIssues.length > 0) {
    console.warn(
      `Cortado: the theme "${name}" misses WCAG AA: ${contrastIssues.map(describe).join('; ')}.`,
    );
  }

  return { ...theme, contrastIssues };
}
