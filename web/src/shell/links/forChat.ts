/** A code as it is sent: a link to `site` if there is one, and safe from what chat apps do. */
export function forChat(code: string, site?: string) {
  // Only a code of version 1 has underscores, which Markdown would eat.
  if (!site) return code.replaceAll("_", "%5F");
  const address = new URL(site);
  // LINE would open it in a browser of its own, which has none of the player's games.
  address.searchParams.set("openExternalBrowser", "1");
  address.hash = `/link/${code}`;
  return address.href;
}
