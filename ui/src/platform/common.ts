import type { Engine } from './engine';
import type { Platform } from './platform';

export interface Seams {
  engine: Engine;
  platform: Platform;
}

export const appLink = (code: string): string => `suguru://p/${code}`;
export const webLink = (address: string, code: string): string => `${address}#p=${code}`;

/** Calls `changed` on each real change, and returns a way to report changes seen elsewhere. */
export function watchVisibility(changed: (visible: boolean) => void): (visible: boolean) => void {
  let last = !document.hidden;
  const report = (visible: boolean) => {
    if (visible === last) return;
    last = visible;
    changed(visible);
  };
  document.addEventListener('visibilitychange', () => report(!document.hidden));
  addEventListener('pagehide', () => report(false));
  addEventListener('pageshow', () => report(!document.hidden));
  return report;
}

/** Settles as `work` does, or rejects as soon as `signal` aborts. */
export function abortable<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
