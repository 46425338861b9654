import { useEffect } from "preact/hooks";
import { navigate } from "wouter-preact/use-hash-location";
import { SHARED } from "../../site/offline-terms";
import { handOver } from "./handing";

const LONGEST_ADDRESS = 2_000_000;

/** Opens what the service worker has just taken from another app. */
export function Shared() {
  useEffect(() => {
    open().catch(() => navigate("/", { replace: true }));
  }, []);
  return <main class="page" />;
}

async function open() {
  const site = new URL(".", location.href).href;
  const content = await (await caches.match(SHARED, { cacheName: site + SHARED }))?.blob();
  await caches.delete(site + SHARED);
  if (!content) return navigate("/", { replace: true });
  // The address of any of our pages, such as a shared army's, leads to that page.
  const words = (await content.slice(0, LONGEST_ADDRESS).text()).split(/\s/);
  const page = words.find((word) => word.startsWith(site))?.match(/#(\/.+)/)?.[1];
  if (page && !page.startsWith("/link/")) return navigate(page, { replace: true });
  return handOver(new File([content], SHARED));
}
