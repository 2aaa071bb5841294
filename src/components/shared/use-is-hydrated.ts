import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/**
 * True on the server and while hydrating, if the caller needs the browser at all. The change to
 * false renders the caller again in a blocking task, which one that has no need is spared.
 */
export const useAwaitsBrowser = (needsBrowser: boolean) =>
  useSyncExternalStore(
    neverChanges,
    () => false,
    () => needsBrowser,
  );

/** False on the server and while hydrating, when only plain HTML works. */
export const useIsHydrated = () => !useAwaitsBrowser(true);
