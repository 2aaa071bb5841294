import type { Breakpoint } from 'cortado-ui';

/** Story globals that pin the viewport, in the Storybook and for the screenshot. */
export const atViewport = (value: Breakpoint) => ({ viewport: { value, isRotated: false } });

export const narrow = atViewport('xs');
export const wide = atViewport('3xl');
