import { lazy } from 'react';

const SIGNS_OF_USE = ['pointermove', 'pointerdown', 'keydown', 'focusin', 'scroll'];

/** How long a page that nobody uses goes without the sections' code. */
const UNUSED_MS = 3000;

let stopWaiting: (() => void) | undefined;
let isWanted = false;

/** Ends the wait for a sign of use. */
export function loadLateContent(): void {
  isWanted = true;
  stopWaiting?.();
}

function whenUsed(signal: AbortSignal) {
  return new Promise<void>((resolve) => {
    stopWaiting = resolve;
    if (isWanted || scrollY > 0 || location.hash) resolve();

    for (const type of SIGNS_OF_USE) addEventListener(type, loadLateContent, { signal });
    setTimeout(resolve, UNUSED_MS);
  });
}

/** While this waits, React leaves the server's HTML in place, where links and forms work. */
export const LateContent = lazy(async () => {
  const waiting = new AbortController();
  const { signal } = waiting;
  let pressed: HTMLElement | null = null;

  function notePress({ target }: Event) {
    pressed = target instanceof Element ? target.closest('[data-waiting] [type=button]') : null;
  }
  addEventListener('click', notePress, { signal, capture: true });

  await whenUsed(signal);
  const sections = await import('./late-sections.js').finally(() => waiting.abort());

  // React drops a press on a button whose code has not arrived.
  setTimeout(() => pressed?.click());

  return { default: sections.LateContent };
});
