export { breakpoints, media, type Breakpoint } from './breakpoints.js';
export { Theme, type ThemeProps } from './Theme.js';
export type { Palette, ThemeColors, ThemeDefinition } from './theme-definition.js';
