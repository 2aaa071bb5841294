export const fontFamilies = {
  serif: "'Newsreader Variable', Georgia, serif",
  sans: "'Figtree Variable', system-ui, sans-serif",
};

/** Sizes in px, as `[font size, line height]`. */
export interface TypeStyle {
  family: keyof typeof fontFamilies;
  weight: number;
  size: [number, number];
  /** Below the desktop width. */
  mobileSize?: [number, number];
}

export const typeStyles = {
  display: { family: 'serif', weight: 360, size: [72, 64], mobileSize: [40, 44] },
  title: { family: 'serif', weight: 360, size: [56, 56], mobileSize: [32, 36] },
  section: { family: 'serif', weight: 360, size: [40, 44], mobileSize: [28, 32] },
  panel: { family: 'serif', weight: 400, size: [24, 32], mobileSize: [20, 32] },
  priceXl: { family: 'serif', weight: 500, size: [56, 56], mobileSize: [48, 48] },
  priceL: { family: 'serif', weight: 500, size: [40, 40], mobileSize: [32, 32] },
  priceM: { family: 'serif', weight: 500, size: [28, 32] },
  lead: { family: 'sans', weight: 400, size: [18, 28] },
  body: { family: 'sans', weight: 400, size: [16, 24] },
  small: { family: 'sans', weight: 400, size: [14, 20] },
  caption: { family: 'sans', weight: 400, size: [12, 16] },
  eyebrow: { family: 'sans', weight: 600, size: [12, 16] },
} satisfies Record<string, TypeStyle>;

export const tracking = { heading: '-0.025em', eyebrow: '0.12em' };

/** In px. Each step is named after its size. */
export const space = [4, 8, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96];

/** In px. */
export const radii = { flag: 4, field: 8, dialog: 16, round: 999 };

/** In px. */
export const controlHeights = { s: 44, m: 48, l: 56 };

/** In px, as `[desktop, mobile]`. */
export const layout = {
  width: [1312, 1312],
  margin: [64, 20],
  gutter: [32, 12],
  sectionGap: [96, 56],
} satisfies Record<string, [number, number]>;

export const shadows = {
  floating: '0 1px 2px #261C1614, 0 2px 8px #261C160F',
  dialog: '0 24px 64px #1C120C40',
};

export const scrim = '#1C120C8C';

/** In ms. All are zero under reduced motion. */
export const durations = { hover: 120, panel: 200, dialog: 280 };

export const easing = [0.2, 0, 0, 1];
