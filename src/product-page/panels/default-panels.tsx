import type { Sections } from '../layout/arrange-sections.js';

/** In the order of the page. */
export const DEFAULT_PANELS: Sections = {
  reviews: null,
};
