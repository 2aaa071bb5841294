import type { MouseEvent } from 'react';

/** The wave runs to its end however short the press was. */
const RIPPLE_DURATION_MS = 400;

/** Spreads the `::before` circle from the pointer, or from the middle for a key press. */
export function startRipple({ currentTarget, clientX, clientY, detail }: MouseEvent<HTMLElement>) {
  if (!('animate' in currentTarget) || matchMedia('(prefers-reduced-motion: reduce)').matches)
    return;

  const { left, top } = currentTarget.getBoundingClientRect();
  const centre = detail === 0 ? '50% 50%' : `${clientX - left}px ${clientY - top}px`;

  currentTarget.animate(
    { clipPath: [`circle(0% at ${centre})`, `circle(150% at ${centre})`], opacity: [0.24, 0] },
    { duration: RIPPLE_DURATION_MS, easing: 'ease-out', pseudoElement: '::before' },
  );
}
