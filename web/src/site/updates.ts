/** Keeps the static site for offline play, and notices when a newer version has been fetched. */
import { watched } from "../ui/watched";
import { ASK_TO_UPDATE } from "./offline-terms";

/** The first game's own files come first. */
const DELAY_MS = 4_000;
const RETRY_MS = 10_000;
const MOST_RETRIES = 10;
const CHECK_EVERY_MS = 3_600_000;

export const isUpdateReady = watched(false);

export function goOffline() {
  if (!navigator.serviceWorker) return;
  setTimeout(fetchVersion, navigator.serviceWorker.controller ? 0 : DELAY_MS);

  // An app on a phone may go for weeks without being loaded again.
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < CHECK_EVERY_MS) return;
    checked = Date.now();
    fetchVersion();
  });
}

let retries = 0;

async function fetchVersion() {
  const registration = await navigator.serviceWorker.register("offline.js").catch(() => null);
  if (!registration) return;
  registration.onupdatefound = () => follow(registration);
  follow(registration);
  if (!registration.installing) registration.update().catch(() => {});
}

/** workbox-window would stop at the first update that it did not ask for, even one that fails. */
function follow(registration: ServiceWorkerRegistration) {
  const look = () => isUpdateReady.set(Boolean(registration.waiting && registration.active));
  const { installing } = registration;
  look();
  if (!installing) return;
  installing.onstatechange = () => {
    look();
    // Firefox gives up after a minute, and a network may at any time. What has come is kept.
    if (installing.state === "redundant" && ++retries <= MOST_RETRIES) {
      setTimeout(fetchVersion, RETRY_MS);
    }
  };
}

/** Loads the new version. False if another tab is open, since that one runs on the old files. */
export async function update() {
  const { waiting } = await navigator.serviceWorker.ready;
  if (!waiting) location.reload();
  waiting?.addEventListener(
    "statechange",
    () => waiting.state === "activated" && location.reload(),
  );
  const { port1, port2 } = new MessageChannel();
  waiting?.postMessage(ASK_TO_UPDATE, [port2]);
  return new Promise<boolean>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
