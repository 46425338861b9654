/** The static site's service worker. `make site` defines FILES and VERSION above this. */
const PREFIX = `gunbai ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

// A new version waits until the old one's tabs are closed, so no page mixes the two.
self.addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(fresh)));
});

self.addEventListener("activate", (event) => {
  const tidy = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/index\.html(?=$|[?#])/, "");
  // Chat apps add a query to the links that they open.
  const kept = caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetched(event.request)));
});

async function fetched(request) {
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(`${self.registration.scope}pictures/`)) {
    // A full disk must not cost the picture.
    const copy = response.clone();
    await caches
      .open(CACHE)
      .then((cache) => cache.put(request, copy))
      .catch(() => {});
  }
  return response;
}
