import { expect, test } from 'vitest';
import { bestLap } from './best-lap';

/** A solver of `lapMs` a lap, whose heat number `unlucky` is held up for `delayMs`. */
function solver(lapMs, unlucky, delayMs) {
  let heats = 0;
  return async (laps) => ({ laps, ms: laps * lapMs + (heats++ === unlucky ? delayMs : 0) });
}

test.each([0.009, 3, 900])('one held-up heat never changes a time of %f ms', async (lapMs) => {
  for (const delayMs of [48, 2000]) {
    for (let unlucky = 0; unlucky < 9; unlucky++) {
      const timed = await bestLap(solver(lapMs, unlucky, delayMs));
      expect(timed.lapMs).toBeCloseTo(lapMs, 6);
    }
  }
});

test('a solver that can afford few laps is timed by those', async () => {
  const timed = await bestLap(async (laps) => ({ laps: Math.min(laps, 2), ms: 10 }));
  expect(timed.lapMs).toBe(5);
});
