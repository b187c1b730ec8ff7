import type { Job, JobOutput } from '../generated/api';
import { device } from './device.svelte';

type Area = Job['area'];
type JobIn<A extends Area> = Extract<Job, { area: A }>['job'];
type OutputIn<A extends Area> = Extract<JobOutput, { area: A }>['output'];

export const jobs = {
  /** Runs a slow job off the UI thread. An abort rejects with the signal's reason. */
  async run<A extends Area, J extends JobIn<A>>(
    area: A,
    job: J,
    signal?: AbortSignal,
    payload?: Uint8Array<ArrayBuffer>,
  ): Promise<Extract<OutputIn<A>, { type: J['type'] }>> {
    const { output } = await device.engine.run({ area, job } as Job, signal, payload);
    return output as Extract<OutputIn<A>, { type: J['type'] }>;
  },
};

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
