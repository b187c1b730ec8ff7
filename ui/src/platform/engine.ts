import type { Call, Job, JobOutput, Reply } from '../generated/api';

/** The Rust game, through Tauri commands or WebAssembly. */
export interface Engine {
  /** A quick request. It starts a write, and does not wait for it. Callers keep one in flight. */
  request(call: Call): Promise<Reply>;
  /**
   * Resolves to null once all that has been answered is stored, or else to the reason why not.
   * Play goes on, and the next request tries again.
   */
  stored(): Promise<string | null>;
  /** Reports that another tab's changes were taken in, so that the last reply is out of date. */
  onChangedElsewhere: ((changed: () => void) => void) | null;
  /**
   * A slow, stateless job off the UI thread, with any bytes that it works on as `payload`. An abort
   * rejects at once with the signal's reason.
   */
  run(job: Job, signal?: AbortSignal, payload?: Uint8Array<ArrayBuffer>): Promise<JobOutput>;
}

/** A part of the engine did not arrive, so the job was never tried. */
export class DownloadError extends Error {}
