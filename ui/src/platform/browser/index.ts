import initWasm from '../../../../wasm/pkg/suguru_wasm';
import type { Seams } from '../common';
import { compiled } from './modules';
import { browserPlatform } from './platform';
import { openSession } from './session';
import { runInWorker } from './workers';

/** Starts the game in a browser. */
export async function connect(): Promise<Seams> {
  await initWasm({ module_or_path: await compiled('game') });
  const engine = { ...(await openSession()), run: runInWorker };
  return { engine, platform: browserPlatform() };
}
