// The checks that run by themselves. Their jobs are stateless, so no game hears of them.

import { trials } from '$trials';
import { device } from '../../app/device.svelte';
import { isAbort, jobs, randomSeed } from '../../app/jobs';
import { isSamePuzzle } from '../../board/look';
import { describeKind } from '../../i18n/format';
import { openPhoto } from '../../scan/photo';
import { failed, failure, inMs, median, passed, type Finding, type Measure } from './checks';
import { progress } from './progress.svelte';
import { photo, PHOTO, SAMPLE } from './sample';

const EXPERT = { width: 8, height: 8, level: 'expert', bigger: false } as const;
/** The same on every device, so that times can be compared. */
const SEEDS = [1, 2, 3, 4, 5];

async function timed<T>(work: () => Promise<T>): Promise<[result: T, ms: number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

async function storage(): Promise<Finding> {
  const refusal = await device.engine.stored();
  if (refusal) return failure(refusal);
  const text = `"é×" ${randomSeed()}\n`.repeat(500);
  const [stored, ms] = await timed(() => trials.store(text));
  if (stored !== text) return failed('device-altered');
  const isAtRisk = await device.platform.storageRisk?.();
  return { ...passed(inMs(ms)), note: isAtRisk ? 'device-storage-erasable' : undefined };
}

async function puzzle(signal: AbortSignal): Promise<Finding> {
  const times = [];
  for (const seed of SEEDS) {
    const job = { type: 'generate', recipe: EXPERT, stars: null, seed } as const;
    const [{ proper }, ms] = await timed(() => jobs.run('play', job, signal));
    if (proper?.level !== EXPERT.level) return failed('cannot-generate');
    times.push(ms);
  }
  return passed(`${inMs(median(times))} · ${describeKind(EXPERT)}`);
}

async function scan(signal: AbortSignal): Promise<Finding> {
  const read = (width: number, height: number, pixels: Uint8Array<ArrayBuffer>) =>
    jobs.run('scan', { type: 'read', width, height, corners: null }, signal, pixels);
  // A single pixel, so that the reader's download is not timed.
  await read(1, 1, new Uint8Array(1));
  const file = await photo();
  const [opened, decoding] = await timed(() => openPhoto(file, signal));
  if (typeof opened === 'string') return failed('scan-damaged');
  opened.bitmap.close();
  if (opened.width > opened.height) return failed('device-scan-sideways');
  const [{ result }, reading] = await timed(() => read(opened.width, opened.height, opened.pixels));
  const found = result.type === 'found' ? result.puzzles[0]?.puzzle : undefined;
  const isRight = found !== undefined && isSamePuzzle(found, SAMPLE);
  const detail = `${inMs(decoding + reading)} · ${PHOTO.width}×${PHOTO.height}`;
  return isRight ? passed(detail) : failed('device-scan-misread', detail);
}

const MEASURING: Record<Measure, (signal: AbortSignal) => Promise<Finding>> = {
  storage,
  puzzle,
  scan,
};

/** An abort leaves the check as it was. */
export async function measure(check: Measure, signal: AbortSignal): Promise<void> {
  progress.risk(check);
  try {
    progress.find(check, await MEASURING[check](signal));
  } catch (error) {
    if (isAbort(error)) progress.risk(undefined);
    else progress.find(check, failure(error));
  }
}
