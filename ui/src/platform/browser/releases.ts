// The page's end of ui/build/service-worker.js.

import type { Releases } from '../platform';

export function releases(): Releases {
  const { serviceWorker } = navigator;
  let registration: ServiceWorkerRegistration | undefined;
  /** The worker whose release this page is of. A first visit gets it once all is downloaded. */
  let own = serviceWorker.controller;
  serviceWorker.addEventListener('controllerchange', () => (own ??= serviceWorker.controller));

  async function watch(outdated: () => void): Promise<void> {
    const look = () => {
      if (own && (registration?.waiting || serviceWorker.controller !== own)) outdated();
    };
    const follow = () => registration?.installing?.addEventListener('statechange', look);
    serviceWorker.addEventListener('controllerchange', look);
    registration = await serviceWorker.register('./service-worker.js');
    registration?.addEventListener('updatefound', follow);
    follow();
    look();
    own?.postMessage('started');
  }

  return {
    watch: (outdated) => void watch(outdated).catch(console.warn),
    // Offline, there is nothing to find.
    check: () => void registration?.update().catch(() => {}),
    async switchOver() {
      const waiting = registration?.waiting;
      if (!waiting) return;
      waiting.postMessage('take over');
      await new Promise((changed) => waiting.addEventListener('statechange', changed));
    },
  };
}
