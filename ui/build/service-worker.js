/* global RELEASE, clients -- website.ts puts RELEASE, with `version` and `files`, in front. */

// A release is installed whole, and waits until a page finds a safe moment for it. Pages of older
// releases may still be open then, so their files stay until none is left.

const { scope } = self.registration;
const cacheName = `${scope} ${RELEASE.version}`;

self.addEventListener('install', (event) => event.waitUntil(download()));
self.addEventListener('activate', (event) => event.waitUntil(clients.claim()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
self.addEventListener('message', (event) => {
  if (event.data === 'take over') event.waitUntil(self.skipWaiting());
  if (event.data === 'started') event.waitUntil(dropOlderReleases());
});

async function download() {
  const cache = await caches.open(cacheName);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
}

/** Only if the page that has just started is alone, and no newer release is on its way. */
async function dropOlderReleases() {
  const [others, pages] = [await otherReleases(), await clients.matchAll()];
  const { installing, waiting } = self.registration;
  if (pages.length > 1 || installing || waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  const keptIn = (cacheName) => caches.match(address, { cacheName, ignoreVary: true });
  return (
    (await keptIn(cacheName)) ??
    (await Promise.all((await otherReleases()).map(keptIn))).find(Boolean) ??
    fetch(request)
  );
}
