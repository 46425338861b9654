/** War Chest's view and scenery, as saving.py and game.py give them. A hidden coin is null. */

export interface Stack {
  seat: number;
  unit: string;
  coins: number;
}

export interface Seat {
  army: string[];
  hand: (string | null)[];
  drawn: (string | null)[];
  bag: (string | null)[];
  face_down: (string | null)[];
  face_up: string[];
  supply: string[];
  removed: string[];
  /** The coins that the viewer, having spied, knows to be in the hand. */
  spied?: string[];
}

export interface View {
  round: number;
  round_limit: number | null;
  initiative: number;
  control: Record<string, number>;
  units: Record<string, Stack>;
  seats: Seat[];
  forts?: string[];
  /** The sides that have sealed each decree. */
  decrees?: Record<string, number[]>;
  offered?: string[];
  banned?: string[];
  pending: { name: string; seat: number; victim?: number }[];
}

export interface Hex {
  q: number;
  r: number;
  name: string;
  location: boolean;
}

export interface Scenery {
  locations_to_win: number;
  fort_coins: number;
  /** Who picks, counted from the seat before the one with the initiative. */
  pick_order: number[];
  hexes: Hex[];
}

export interface Catalogue {
  coins: Record<string, number>;
  line_ups: Record<string, { armies: string[][]; ours: boolean }>;
  sets: Record<string, string[]>;
  army_sizes: Record<string, number>;
}

/** Shows a coin's card beside the table. A card that is not drafted yet has no seat. */
export type ShowCard = (coin: string, seat: number | null) => void;

export const keyOf = ({ q, r }: Hex) => `${q},${r}`;
export const isDrafting = (view: View) => view.round === 0;
export const sideOf = (seat: number) => seat % 2;
/** The attributes that give an element a seat's colours. */
export const colours = (seat: number | null) =>
  seat === null ? { "data-wc-seat": "none" } : { "data-side": sideOf(seat), "data-wc-seat": seat };
export const copies = (pile: (string | null)[], coin: string) =>
  pile.filter((other) => other === coin).length;
