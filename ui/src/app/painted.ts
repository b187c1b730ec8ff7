/** A window that is covered may get no frames, although it does not count as hidden. */
const LONGEST_WAIT_MS = 100;
/** The frame has left for the screen by then, and what follows is in time for the next. */
const HALF_A_FRAME_MS = 8;

let next: Promise<void> | null = null;

/**
 * Waits until the next frame is drawn, for work that a tap should not wait for. That work gets a
 * task of its own: inside a later frame it would go before all else, since frames have priority.
 */
export function painted(): Promise<void> {
  return (next ??= new Promise((resolve) => {
    const go = (delayMs: number): void => {
      next = null;
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      setTimeout(resolve, delayMs);
    };
    const timer = setTimeout(go, LONGEST_WAIT_MS, 0);
    const frame = requestAnimationFrame(() => go(HALF_A_FRAME_MS));
  }));
}
