import type { Army, Catalogue, Deck, Ticket } from "../types";
import { type Camp, GAME } from "./calls";
import type { Drafting } from "./drafting";
import type { Ordering } from "./orders";

export const HOME = `/career/${GAME}`;

/** What each part of the camp is given. */
export interface PartProps {
  camp: Camp;
  catalogue: Catalogue;
  orders: Ordering;
  drafts: { army: Drafting<Army>; deck: Drafting<Deck> };
}

/** The part of the camp from which a game sets out. */
export const partOf = ({ kind }: Ticket) =>
  kind === "chapter" ? "chronicle" : kind === "puzzle" ? "puzzles" : kind;

/** The message that names a game. */
export const titleOf = ({ kind, name }: Ticket) =>
  kind === "free" || kind === "overlord" ? `part-${kind}` : `${kind}-${name}`;
