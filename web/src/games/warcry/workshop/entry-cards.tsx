/** The card that the library shows beside an entry’s form. */
import { useAnswer } from "../asking";
import { InspectedCard } from "../table/Inspected";
import type { WrittenDeck } from "../types";

function CardEntry({ id, entry }: { id: string; entry: unknown }) {
  // Under an id of its own, since a player's cards may not take a built-in one.
  const cards = { [`${id}_drafted`]: entry } as WrittenDeck["cards"];
  const [face] = Object.values(useAnswer("faces", { version: 1, cards }).result ?? {});
  return face ? <InspectedCard faces={{ [id]: face }} id={id} /> : null;
}

export const entryCards = { cards: CardEntry };
