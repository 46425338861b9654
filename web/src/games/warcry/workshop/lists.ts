/** A player's card lists. A card is in one list only, and decks play it as that list has it. */
import { useEffect, useMemo } from "preact/hooks";
import { areAlike } from "../../../ui/alike";
import type { useShelf as useAnyShelf } from "../../../ui/api";
import { useShelf } from "../asking";
import type { Composition, WrittenDeck, WrittenPack } from "../types";
import { withOwnCards } from "./decks";

type Cards = WrittenPack["cards"];
type Shelf<Document> = ReturnType<typeof useAnyShelf<Document>>;

const sound = <Document>(shelf: Shelf<Document>) =>
  (shelf.items ?? []).filter(({ fault }) => !fault);

export function useLists() {
  const shelf = useShelf("cards");
  const merged = useMemo(() => {
    const all = <Key extends "cards" | "amended" | "composed">(key: Key) =>
      Object.assign({}, ...sound(shelf).map(({ document }) => document[key]));
    const read: Cards = all("cards");
    const composed: Record<string, Composition> = all("composed");
    const amended: Cards = all("amended");
    return { read, composed, amended, cards: { ...read, ...amended } };
  }, [shelf.items]);
  return { ...shelf, ...merged };
}
export type Lists = ReturnType<typeof useLists>;

/** Saves again, one by one, each deck whose copy of a card differs from the lists' own. */
export function useCorrecting(
  decks: Shelf<WrittenDeck>,
  lists: Lists,
  attempt: (request: Promise<unknown>) => void,
) {
  useEffect(() => {
    for (const { name, document } of sound(decks)) {
      const deck = withOwnCards(document, { ...document.cards, ...lists.cards });
      if (!areAlike(deck, document)) return void attempt(decks.put(name, deck));
    }
  }, [decks.items, lists.items]);
}

const without = <Item>(cards: Record<string, Item>, others: object) =>
  Object.entries(cards).filter(([id]) => !Object.hasOwn(others, id));

/** What keeping these cards under this name would do to those that are kept already. */
export function effectOf(lists: Lists, name: string, cards: Cards) {
  const known = Object.keys(cards).filter((id) => Object.hasOwn(lists.cards, id));
  const namesake = lists.items?.find((list) => list.name === name);
  return {
    known: known.length,
    changed: known.filter((id) => !areAlike(cards[id], lists.read[id])).length,
    lost: without(namesake?.document.cards ?? {}, cards).length,
  };
}

export function freeName(lists: Lists, name: string, number = 2): string {
  const free = `${name} (${number})`;
  return lists.items?.some((list) => list.name === free) ? freeName(lists, name, number + 1) : free;
}

/** The new list is stored first, so that a failure half-way loses no card. */
export async function keep(lists: Lists, name: string, pack: WrittenPack) {
  const composed = Object.entries(lists.composed).filter(([id]) => Object.hasOwn(pack.cards, id));
  await lists.put(name, { ...pack, composed: Object.fromEntries(composed) });
  for (const { name: other, document } of sound(lists)) {
    const rest = without(document.cards, pack.cards);
    if (other === name || rest.length === Object.keys(document.cards).length) continue;
    const composed = Object.fromEntries(without(document.composed ?? {}, pack.cards));
    if (!rest.length) await lists.remove(other);
    else await lists.put(other, { ...document, cards: Object.fromEntries(rest), composed });
  }
}

/** Keeps a card's composition with its list; or, given none, forgets it. */
export async function keepComposition(lists: Lists, id: string, composition?: Composition) {
  const list = sound(lists).find(({ document }) => Object.hasOwn(document.cards, id));
  if (!list) return;
  const composed = Object.fromEntries(without(list.document.composed ?? {}, { [id]: true }));
  if (composition) composed[id] = composition;
  await lists.put(list.name, { ...list.document, composed });
}
