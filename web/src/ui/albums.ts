const ALBUMS = 64;

/** The file, beside the page, that holds this game-icon among some sixty others. */
export function albumOf(icon: string) {
  const hash = [...icon].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
  return `pictures/${hash % ALBUMS}.json`;
}
