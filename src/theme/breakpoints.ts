/** Inclusive upper bounds in px. `4xl` takes every width above `3xl`. */
export const breakpoints = {
  xs: 374,
  s: 667,
  m: 767,
  l: 979,
  xl: 1023,
  xxl: 1279,
  '3xl': 1439,
  '4xl': 1919,
} as const;

export type Breakpoint = keyof typeof breakpoints;

type BoundedBreakpoint = Exclude<Breakpoint, '4xl'>;

/** Media conditions for CSS and `matchMedia`. Desktop is `media.above('l')`, from 980 px. */
export const media = {
  // Range syntax leaves no gap at fractional widths, as a zoomed page has.
  upTo: (breakpoint: BoundedBreakpoint) => `(width < ${breakpoints[breakpoint] + 1}px)`,
  above: (breakpoint: BoundedBreakpoint) => `(width >= ${breakpoints[breakpoint] + 1}px)`,
};
