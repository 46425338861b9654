/** Keeps the static site for offline play, and notices when a newer version has been fetched. */
import { watched } from "../ui/watched";
import { ASK_TO_UPDATE } from "./offline-terms";

/** The first game's own files come first. */
const DELAY_MS = 4_000;
const CHECK_EVERY_MS = 3_600_000;

export const isUpdateReady = watched(false);

export function goOffline() {
  const workers = navigator.serviceWorker;
  const register = () => workers?.register("offline.js").then(watch, () => {});
  setTimeout(register, workers?.controller ? 0 : DELAY_MS);
}

/** workbox-window stops at the first update that it did not ask for, even one that fails. */
function watch(registration: ServiceWorkerRegistration) {
  const look = () => isUpdateReady.set(Boolean(registration.waiting && registration.active));
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();

  // An app on a phone may go for weeks without being loaded again.
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < CHECK_EVERY_MS) return;
    checked = Date.now();
    registration.update().catch(() => {});
  });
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
