import type { Job, JobOutput } from '../../generated/api';
import { abortable } from '../common';
import { DownloadError } from '../engine';
import { compiled } from './modules';
import { moduleFor } from './routes';
import type { Order } from './worker';

const IDLE_WORKERS_KEPT = 3;

const idle: Worker[] = [];

/** Gives each job a Worker to itself, so that none waits for another and an abort can end it. */
export async function runInWorker(
  job: Job,
  signal?: AbortSignal,
  payload?: Uint8Array,
): Promise<JobOutput> {
  signal?.throwIfAborted();
  const name = moduleFor(job);
  const module = await abortable(compiled(name), signal);
  const worker =
    idle.pop() ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  try {
    const order = { name, module, job: JSON.stringify(job), payload };
    const output = await abortable(ask(worker, order), signal);
    // WebAssembly never gives back the memory that a payload took.
    if (!payload && idle.length < IDLE_WORKERS_KEPT) idle.push(worker);
    else worker.terminate();
    return output;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

function ask(worker: Worker, order: Order): Promise<JobOutput> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<string>) => resolve(JSON.parse(data));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(
        event.message
          ? new Error(event.message)
          : new DownloadError('The worker could not be loaded.'),
      );
    };
    worker.postMessage(order);
  });
}
