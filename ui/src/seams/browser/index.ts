import initWasm from '../../../wasm/pkg/suguru_wasm';
import type { Seams } from '../common';
import { compiled } from './modules';
import { browserPlatform } from './platform';
import { openSession } from './session';
import { explainMissingWebAssembly } from './unsupported';
import { runInWorker } from './workers';

/** Starts the game in a browser. Without WebAssembly it says so and never resolves. */
export async function connect(): Promise<Seams> {
  if (typeof WebAssembly === 'undefined') {
    explainMissingWebAssembly();
    return new Promise(() => {});
  }
  await initWasm({ module_or_path: await compiled('game') });
  const engine = { ...(await openSession()), run: runInWorker };
  keepOffline();
  return { engine, platform: browserPlatform() };
}

function keepOffline(): void {
  if (import.meta.env.DEV) return;
  navigator.serviceWorker?.register('./service-worker.js').catch(console.warn);
}
