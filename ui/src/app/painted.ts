/** A window that is covered may get no frames, although it does not count as hidden. */
const LONGEST_WAIT_MS = 100;

let next: Promise<void> | null = null;

/**
 * Waits for the frame after the next, for work that a tap should not wait for. Work that began
 * right after the next frame would still hold up its way to the screen.
 */
export function painted(): Promise<void> {
  return (next ??= new Promise((resolve) => {
    const timer = setTimeout(() => {
      cancelAnimationFrame(frame);
      next = null;
      resolve();
    }, LONGEST_WAIT_MS);
    const frame = requestAnimationFrame(() => {
      next = null;
      requestAnimationFrame(() => resolve(clearTimeout(timer)));
    });
  }));
}
