import { useCallback, useInsertionEffect, useRef } from 'react';

/** A function that never changes and always runs the latest render's, for effects and listeners. */
export function useStableCallback<Args extends unknown[], Result>(
  callback: (...args: Args) => Result,
): (...args: Args) => Result {
  const latest = useRef(callback);
  useInsertionEffect(() => {
    latest.current = callback;
  });

  return useCallback((...args) => latest.current(...args), []);
}
