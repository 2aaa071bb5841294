import type { CSSProperties } from 'react';
import { breakpoints, type Breakpoint } from '../../../theme/breakpoints.js';

/** One number for all widths, or numbers for the breakpoints that differ from the default. */
export type ByBreakpoint = number | Partial<Record<Breakpoint, number>>;

type Table = Record<Breakpoint, number>;

const DEFAULT_ITEMS: Table = { xs: 2, s: 2, m: 2, l: 3, xl: 3, xxl: 4, '3xl': 4, '4xl': 4 };
const DEFAULT_GAPS: Table = { xs: 12, s: 14, m: 36, l: 40, xl: 40, xxl: 40, '3xl': 50, '4xl': 60 };

const isBreakpoint = (name: string): name is Breakpoint => name in breakpoints;

const valueAt = (name: Breakpoint, given: ByBreakpoint | undefined, defaults: Table) =>
  (typeof given === 'number' ? given : given?.[name]) ?? defaults[name];

interface Layout {
  count: number;
  itemsPerView?: ByBreakpoint;
  gap?: ByBreakpoint;
  slideCut: number;
}

/** The layout at every breakpoint as CSS variables, so that the server's HTML is right at any width. */
export function layoutVariables({ count, itemsPerView, gap, slideCut }: Layout): CSSProperties {
  const variables: CSSProperties = {};

  for (const name of Object.keys(breakpoints).filter(isBreakpoint)) {
    const items = valueAt(name, itemsPerView, DEFAULT_ITEMS);
    const overflows = count > items;
    const inView = items + (overflows ? slideCut / 100 : 0);

    if (process.env.NODE_ENV !== 'production' && !(items >= 1 && slideCut >= 0 && slideCut < 100)) {
      throw new RangeError(
        `Cortado: Slider needs an itemsPerView of 1 or more and a slideCut from 0 to 99, but has ${items} and ${slideCut}.`,
      );
    }

    variables[`--items-${name}`] = inView;
    variables[`--gaps-${name}`] = Math.ceil(inView) - 1;
    variables[`--gap-${name}`] = `${valueAt(name, gap, DEFAULT_GAPS)}px`;
    variables[`--controls-${name}`] = overflows ? 'visible' : 'hidden';
  }

  return variables;
}
