const KEY = 'cortado:liked-reviews';
const MAX_KEPT = 500;

/** The stored text. Being a string, it can be compared between renders. */
export function readStoredLikes(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** The ids of the liked reviews. Anything else under the key counts as none. */
export function parseLikes(stored: string | null): string[] {
  try {
    const ids: unknown = JSON.parse(stored ?? '[]');
    return Array.isArray(ids) ? ids.filter((id) => typeof id === 'string') : [];
  } catch {
    return [];
  }
}

export function storeLike(id: string): void {
  const ids = [...new Set([...parseLikes(readStoredLikes()), id])];

  try {
    localStorage.setItem(KEY, JSON.stringify(ids.slice(-MAX_KEPT)));
  } catch {
    // With storage blocked or full, the like is remembered until the page is left.
  }
}

/** Hears of likes in other tabs. */
export function watchStoredLikes(onChange: () => void): () => void {
  addEventListener('storage', onChange);

  return () => removeEventListener('storage', onChange);
}
