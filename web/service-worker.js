// Keeps one whole build for use without a network. vite.config.ts puts BUILD before this text.
// A new build takes over once no tab has the old one, so that their files never mix.
/* global BUILD */

const FAMILY = `yomikiri ${self.registration.scope} `;
const CACHE = FAMILY + BUILD.hash;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    ["./", ...BUILD.files].map((file) => new Request(file, { cache: "no-cache" })),
  );
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(address, options)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
