/** The static site's service worker. It shares no code with the page, so it is one plain script. */
import { addPlugins, addRoute, type PrecacheEntry, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { StaleWhileRevalidate } from "workbox-strategies";
import type { ASK_TO_UPDATE, SHARED } from "./offline-terms";

/** tools/offline.py defines this above the script. */
declare const FILES: PrecacheEntry[];
/** TypeScript's own types for a service worker cannot be used beside those for a page. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(which: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Lasting & MessageEvent) => void): void;
};
type Lasting = { waitUntil(work: Promise<unknown>): void };

const { scope } = self.registration;
const shared: typeof SHARED = "shared";
const askToUpdate: typeof ASK_TO_UPDATE = "update";

// A file that the page has just fetched is only asked after, where Workbox would fetch it again.
addPlugins([
  { requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }) },
]);
precache(FILES);
// Chat apps add a query to the links that they open.
addRoute({ ignoreURLParametersMatching: [/./] });
registerRoute(({ url }) => url.href.startsWith(`${scope}pictures/`), new StaleWhileRevalidate());
registerRoute(`${scope}${shared}`, ({ request }) => takeShared(request), "POST");

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => {
  if (event.data !== askToUpdate) return;
  event.waitUntil(updateIfAlone().then((isDone) => event.ports[0]?.postMessage(isDone)));
});

async function takeOver() {
  // The first release's worker kept its files under these names.
  const old = (await caches.keys()).filter((name) => name.startsWith(`gunbai ${scope} `));
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Taking over drops the old version's files, which a game in another tab may still need. */
async function updateIfAlone() {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isOurs = ({ url }: { url: string }) => new URL(".", url).href === scope;
  const isAlone = pages.filter(isOurs).length <= 1;
  if (isAlone) await self.skipWaiting();
  return isAlone;
}

/** What another app shares is posted here, so it never reaches the site's host. */
async function takeShared(request: Request) {
  const form = await request.formData();
  const file = form.get("file");
  const text = [form.get("url"), form.get("text")].filter(Boolean).join("\n");
  const cache = await caches.open(scope + shared);
  await cache.put(shared, new Response(file instanceof File && file.size ? file : text));
  return Response.redirect(`${scope}#/${shared}`, 303);
}
