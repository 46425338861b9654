/** A hosting server's service worker. It shows what server/push.py sends, and caches nothing. */
self.addEventListener("install", () => self.skipWaiting());

const pages = () => self.clients.matchAll({ type: "window", includeUncontrolled: true });

self.addEventListener("push", (event) => {
  const { title, body, language, room, waiting } = event.data.json();
  // A room's latest message takes the place of its last.
  const options = { body, lang: language, tag: room, renotify: true, icon: "icons/192.png" };
  const tellPages = async () => {
    for (const page of await pages()) page.postMessage({});
  };
  event.waitUntil(
    Promise.allSettled([
      self.registration.showNotification(title, options),
      navigator.setAppBadge?.(waiting),
      tellPages(),
    ]),
  );
});

// A message holds no key, so the page looks the room up among its player's own.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const path = `/waiting/${event.notification.tag}`;
  const show = async () => {
    const [page] = await pages();
    if (!page) return self.clients.openWindow(`./#${path}`);
    page.postMessage({ path });
    return page.focus();
  };
  event.waitUntil(show());
});
