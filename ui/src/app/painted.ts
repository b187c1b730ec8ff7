/** A window that is covered may get no frames, although it does not count as hidden. */
const LONGEST_FRAME_MS = 100;

let next: Promise<void> | null = null;

/** Waits until the next frame is on the screen, for work that a tap should not wait for. */
export function painted(): Promise<void> {
  return (next ??= new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
      next = null;
      setTimeout(resolve);
    };
    const [frame, timer] = [requestAnimationFrame(finish), setTimeout(finish, LONGEST_FRAME_MS)];
  }));
}
