import game from '../../../../wasm/pkg/suguru_wasm_bg.wasm?url';
import extras from '../../../../wasm/pkg/suguru_wasm_extras_bg.wasm?url';
import print from '../../../../wasm/pkg/suguru_wasm_print_bg.wasm?url';
import scan from '../../../../wasm/pkg/suguru_wasm_scan_bg.wasm?url';
import { DownloadError } from '../engine';
import type { ModuleName } from './routes';

const ADDRESSES: Record<ModuleName, string> = { game, extras, print, scan };

const modules: Partial<Record<ModuleName, Promise<WebAssembly.Module>>> = {};

/** Downloads a module once. After a failure, the next call tries again. */
export function compiled(name: ModuleName): Promise<WebAssembly.Module> {
  return (modules[name] ??= compile(ADDRESSES[name]).catch((error) => {
    delete modules[name];
    throw new DownloadError(String(error));
  }));
}

// Not compileStreaming, which fails on hosts that do not know the .wasm media type.
async function compile(address: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await download(address));
}

export async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
