/** A browser may refuse `localStorage` and `sessionStorage`, and all that uses them works without. */
export function unlessBlocked<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
