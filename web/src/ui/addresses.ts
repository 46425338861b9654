/** The address at which someone else finds one of this site's pages. */
export const addressOf = (path: string, site = location.origin + location.pathname) =>
  `${site}#${path}`;
