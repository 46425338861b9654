/** What the page and its service worker must spell alike. */
export const ASK_TO_UPDATE = "update";
/** The address that takes what is shared, the cache that holds it and the page that opens it. */
export const SHARED = "shared";
