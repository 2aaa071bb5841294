import { useLayoutEffect, useRef } from 'react';
import { useIsHydrated } from './use-is-hydrated.js';

/** Runs once at hydration, to take over what the shopper did to the server's HTML until then. */
export function useEarlyInput(adopt: () => void): void {
  const isPending = useRef(!useIsHydrated());

  useLayoutEffect(() => {
    if (!isPending.current) return;

    isPending.current = false;
    adopt();
  });
}
