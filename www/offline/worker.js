// Keeps one whole release of the page. The bundler defines RELEASE, with its `id` and its `files`.
/* global RELEASE */

const { scope } = self.registration;
const FAMILY = `hitdice ${scope} `;
const CACHE = FAMILY + RELEASE.id;

/** Some hosts redirect index.html to its folder, so the page is known by the folder. */
const addressOf = (path) => new URL(path, scope).href.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
const KEPT = new Set(RELEASE.files.map(addressOf));

// One file that fails to come fails the lot, and the earlier release stays in use.
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...KEPT].map((address) => new Request(address, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const address = addressOf(event.request.url);
  if (event.request.method === "GET" && KEPT.has(address)) {
    const kept = caches.match(address, { cacheName: CACHE, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});
