/* global RELEASE, clients -- website.ts puts RELEASE, with `version`, `files` and `onDemand`, in front. */

// A new release never calls skipWaiting: it takes over once the last tab of the old one has closed,
// so that a game in progress keeps the files it started with.

const { scope } = self.registration;
const cacheName = `${scope} ${RELEASE.version}`;
/** An empty cache that outlives releases. It says that the files on demand have been used. */
const usedMark = `used ${scope}`;

self.addEventListener('install', (event) => event.waitUntil(download()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event)));

async function download() {
  const cache = await caches.open(cacheName);
  const files = [...RELEASE.files, ...((await caches.has(usedMark)) ? RELEASE.onDemand : [])];
  await cache.addAll(files.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function takeOver() {
  const names = await caches.keys();
  const outdated = names.filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(event) {
  const { request } = event;
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && RELEASE.onDemand.some((file) => scope + file === address)) {
    event.waitUntil(keep(address, response.clone()));
  }
  return response;
}

async function keep(address, response) {
  await (await caches.open(cacheName)).put(address, response);
  await caches.open(usedMark);
}
