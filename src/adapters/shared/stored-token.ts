/** Anything else would not survive as a header, so it cannot be a token that a backend gave out. */
export const isToken = (value: string | null | undefined): value is string =>
  /^[!-~]{1,4096}$/.test(value ?? '');

/**
 * Touches the browser's cookies or storage, which throw when they are blocked or full. A server
 * has neither: what it stored would be shared by all shoppers.
 */
export function inBrowser<Value>(access: () => Value): Value | undefined {
  try {
    return typeof document === 'undefined' ? undefined : access();
  } catch {
    return undefined;
  }
}

export function readStoredToken(key: string): string | undefined {
  const token = inBrowser(() => localStorage.getItem(key));

  return isToken(token) ? token : undefined;
}

export const storeToken = (key: string, token: string | undefined) =>
  inBrowser(() => (token ? localStorage.setItem(key, token) : localStorage.removeItem(key)));
