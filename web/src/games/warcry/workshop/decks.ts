/** Small things done to a deck list. Whether it is legal is the engine's to say. */
import { type Alignment, type Catalogue, type DeckList, PARTS, type Part } from "../table/view";

export const EMPTY_DECK: DeckList = { version: 1, army: {}, actions: {}, cards: {} };

const idsOf = (deck: DeckList) => PARTS.flatMap((part) => Object.keys(deck[part]));

export function alignmentOf(deck: DeckList, { cards }: Catalogue): Alignment {
  const alignments = idsOf(deck).map((id) => (deck.cards[id] ?? cards[id])?.alignment);
  return alignments.find((one) => one === "good" || one === "evil") ?? "neutral";
}

const contents = (deck: DeckList) => String(PARTS.map((part) => Object.entries(deck[part]).sort()));
export const hasSameCards = (a: DeckList, b: DeckList) => contents(a) === contents(b);

export const opponentFor = (alignment: Alignment) =>
  alignment === "evil" ? "lantern_watch" : "mire_horde";

export function withCount(deck: DeckList, part: Part, id: string, count: number): DeckList {
  const counts = Object.entries({ ...deck[part], [id]: count }).filter(([, copies]) => copies > 0);
  return { ...deck, [part]: Object.fromEntries(counts) };
}

/** The deck, carrying those of the player's own cards that it uses. */
export function withOwnCards(deck: DeckList, own: DeckList["cards"]): DeckList {
  const used = new Set(idsOf(deck));
  return { ...deck, cards: Object.fromEntries(Object.entries(own).filter(([id]) => used.has(id))) };
}
