/** This browser's subscription to the server's Web Push. public/push.js receives the messages. */
import { call, Refused } from "../../ui/api";
import type { Language } from "../../ui/words";

/** Why this browser cannot have it, as the id of a message. */
export function pushObstacle() {
  if (!window.isSecureContext) return "push-insecure";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) {
    // Only Apple's browsers say whether they were opened from the Home Screen.
    const isInTab = "standalone" in navigator && navigator.standalone === false;
    return isInTab ? "push-home-screen" : "push-unsupported";
  }
  return Notification.permission === "denied" ? "push-denied" : undefined;
}

const worker = async () => (pushObstacle() ? undefined : navigator.serviceWorker.getRegistration());

export const currentPush = async () => (await worker())?.pushManager.getSubscription();

/** Call it straight from a press, since a browser asks for permission only then. */
export async function startPush(language: Language) {
  if ((await Notification.requestPermission()) !== "granted") return;
  const subscription = await subscribe(await call("push_key", {}));
  await tellServer(subscription, language).catch(async (refusal) => {
    await subscription.unsubscribe();
    throw refusal;
  });
}

/** The profile or language may have changed since, and so may the server's key. */
export async function renewPush(language: Language) {
  if (await currentPush()) await tellServer(await subscribe(await call("push_key", {})), language);
}

export async function stopPush() {
  const subscription = await currentPush();
  if (!subscription) return;
  await subscription.unsubscribe();
  await call("unsubscribe", { endpoint: subscription.endpoint });
}

/** Takes down the notifications of all rooms but these. */
export async function keepNotifications(rooms: string[]) {
  for (const shown of (await (await worker())?.getNotifications()) ?? []) {
    if (!rooms.includes(shown.tag)) shown.close();
  }
}

async function subscribe(applicationServerKey: string) {
  try {
    await navigator.serviceWorker.register("push.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    const ask = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
    return await ask().catch(async (error) => {
      // There is one already, for another key.
      if (error.name !== "InvalidStateError") throw error;
      await (await pushManager.getSubscription())?.unsubscribe();
      return ask();
    });
  } catch {
    throw new Refused({ id: "error-push-failed", args: {} });
  }
}

function tellServer(subscription: PushSubscription, language: Language) {
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  return call("subscribe", { endpoint: subscription.endpoint, p256dh, auth, language });
}
