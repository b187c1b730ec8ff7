import * as game from '../../../wasm/pkg/suguru_wasm';
import * as extras from '../../../wasm/pkg/suguru_wasm_extras';
import * as print from '../../../wasm/pkg/suguru_wasm_print';
import type { ModuleName } from './routes';

export interface Order {
  name: ModuleName;
  module: WebAssembly.Module;
  job: string;
}

onmessage = ({ data: { name, module, job } }: MessageEvent<Order>) => {
  const binding = { game, extras, print }[name];
  // Does nothing once the module runs.
  binding.initSync({ module });
  postMessage(binding.runJob(job));
};
