import { prefersReducedMotion } from 'svelte/motion';

/** Gives a number a small bounce. It starts once the number is drawn, and so delays nothing. */
export function land(number: Element | null | undefined): void {
  if (prefersReducedMotion.current) return;
  const bounce = (): unknown =>
    number?.animate(
      { scale: [1, 1.22, 1], offset: [0, 0.3] },
      { duration: 200, easing: 'ease-out' },
    );
  requestAnimationFrame(() => requestAnimationFrame(bounce));
}
