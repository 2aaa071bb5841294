import type { MouseEvent } from 'react';

/** False when the shopper asks the browser for a new tab or window, which a link should allow. */
export const isPlainClick = (event: MouseEvent) =>
  !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
