import * as game from '../../../../wasm/pkg/suguru_wasm';
import * as extras from '../../../../wasm/pkg/suguru_wasm_extras';
import * as print from '../../../../wasm/pkg/suguru_wasm_print';
import * as scan from '../../../../wasm/pkg/suguru_wasm_scan';
import type { ModuleName } from './routes';

export interface Order {
  name: ModuleName;
  module: WebAssembly.Module;
  job: string;
  payload: Uint8Array | undefined;
}

onmessage = ({ data: { name, module, job, payload } }: MessageEvent<Order>) => {
  const binding = { game, extras, print, scan }[name];
  // Does nothing once the module runs.
  binding.initSync({ module });
  postMessage(binding.runJob(job, payload));
};
