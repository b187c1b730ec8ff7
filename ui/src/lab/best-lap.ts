/** A heat repeats a run until it takes this long, which drowns the cost of sending the job. */
const LONG_ENOUGH_MS = 40;
const LAPS = [1, 8, 64, 512, 4096, 32_768];
const HEATS = 3;
/** A heat this long is repeated only once, so as not to keep the player waiting. */
const SLOW_MS = 700;

interface Heat {
  /** Fewer than were asked for, if the solver's budget allows no more. */
  laps: number;
  ms: number;
}

/** The quickest of several heats, a lap. One heat alone may have waited for the processor. */
export async function bestLap<H extends Heat>(
  runHeat: (laps: number) => Promise<H>,
  [laps = 1, ...more] = LAPS,
): Promise<H & { lapMs: number }> {
  let best = await runHeat(laps);
  const tooShort = (): boolean => best.ms < LONG_ENOUGH_MS && best.laps === laps && more.length > 0;
  const enough = best.ms < SLOW_MS ? HEATS : 2;
  for (let heats = 1; heats < enough && !tooShort(); heats++) {
    const next = await runHeat(laps);
    if (next.ms < best.ms) best = next;
  }
  return tooShort() ? bestLap(runHeat, more) : { ...best, lapMs: best.ms / best.laps };
}
