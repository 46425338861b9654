import type { TableProps } from "../../../ui/game";
import type { Words } from "../../../ui/words";
import type { Hex, Shapes, UnitCard, View } from "../types";

/** Shows a coin's card. A card that is not drafted yet has no seat. */
export type ShowCard = (coin: string, seat: number | null) => void;

export interface Props extends TableProps<Shapes> {
  showCard: ShowCard;
}

export const keyOf = ({ q, r }: Hex) => `${q},${r}`;
export const isDrafting = (view: View) => view.round === 0;
export const sideOf = (seat: number) => seat % 2;
/** The attributes that give an element a seat's colours. */
export const colours = (seat: number | null) =>
  seat === null ? { "data-wc-seat": "none" } : { "data-side": sideOf(seat), "data-wc-seat": seat };
export const copies = (pile: (string | null)[], coin: string | null) =>
  pile.filter((other) => other === coin).length;
export const cardText = (t: Words, card: UnitCard) =>
  card.text.map(({ id, args }) => t(id, args)).join(t("sentence-separator"));
