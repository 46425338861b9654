/** Small things done to a deck list. Whether it is legal is the engine's to say. */
import { PARTS, type Part } from "../table/view";
import type { Catalogue, WrittenDeck } from "../types";

export interface Editing {
  deck: WrittenDeck;
  onChange: (deck: WrittenDeck) => void;
}

export const EMPTY_DECK: WrittenDeck = { version: 1, army: {}, actions: {}, cards: {} };

export const sizeOf = (counts: Record<string, number>) =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);
export const sizesOf = (deck: WrittenDeck) => ({
  army: sizeOf(deck.army),
  actions: sizeOf(deck.actions),
});

const idsOf = (deck: WrittenDeck) => PARTS.flatMap((part) => Object.keys(deck[part]));

export function alignmentOf(deck: WrittenDeck, { cards }: Catalogue) {
  const alignments = idsOf(deck).map((id) => (deck.cards[id] ?? cards[id])?.alignment);
  return alignments.find((one) => one === "good" || one === "evil") ?? "neutral";
}

const contents = (deck: WrittenDeck) =>
  String(PARTS.map((part) => Object.entries(deck[part]).sort()));
export const hasSameCards = (a: WrittenDeck, b: WrittenDeck) => contents(a) === contents(b);

export const opponentFor = (alignment: string) =>
  alignment === "evil" ? "lantern_watch" : "mire_horde";

export function withCount(deck: WrittenDeck, part: Part, id: string, count: number): WrittenDeck {
  const counts = Object.entries({ ...deck[part], [id]: count }).filter(([, copies]) => copies > 0);
  return { ...deck, [part]: Object.fromEntries(counts) };
}

/** The deck, carrying those of the player's own cards that it uses. */
export function withOwnCards(deck: WrittenDeck, own: WrittenDeck["cards"]): WrittenDeck {
  const used = new Set(idsOf(deck));
  return { ...deck, cards: Object.fromEntries(Object.entries(own).filter(([id]) => used.has(id))) };
}
