/** The shapes that games/warcry sends. */
import type { Shapes as AnyShapes, Message } from "../../../ui/protocol";

const UNIT_TYPES = ["infantry", "cavalry", "flyer", "unit"] as const;
export const TYPES = [...UNIT_TYPES, "attachment", "action", "strategy"] as const;
export type CardType = (typeof TYPES)[number];
export type Alignment = "good" | "evil" | "neutral";
export const PARTS = ["army", "actions"] as const;
export type Part = (typeof PARTS)[number];

export interface Numbers {
  strength: number;
  tactics: number;
  leadership: number;
  ranged: number;
  terror: number;
  scout: number;
  victory: number;
  range: string;
  traits: string[];
}

export interface Face extends Numbers {
  name: string;
  name_ja: string;
  type: CardType;
  alignment: Alignment;
  cost: number;
  slot: string | null;
  die: number | null;
  unique: boolean;
  tags: string[];
  timings: string[];
  /** For each ability, a heading and its sentences. */
  lines: Message[][];
  /** Text that is not enforced. */
  text: string;
  faction?: string;
}

export type Faces = Record<string, Face>;

export interface DeckList extends Record<Part, Record<string, number>> {
  version: 1;
  name?: string;
  name_ja?: string;
  cards: Record<string, { alignment?: Alignment }>;
}

export interface Pack {
  version: 1;
  cards: DeckList["cards"];
}

export interface Catalogue {
  cards: Faces;
  decks: Record<string, DeckList>;
}

export interface Unit {
  id: string;
  card: string;
  attachments: string[];
  line: "battle" | "reserve";
  committed: boolean;
  paid: boolean;
  damage: number;
}

export interface Piles {
  stock: (string | null)[];
  hand: (string | null)[];
  discard: string[];
}

export interface Seat extends Record<Part, Piles> {
  alignment: Alignment;
  won: number;
  gold: number;
  units: Unit[];
  strategies: string[];
  played: string[];
}

export interface Corner {
  unit: string;
  die: number | null;
  /** Whether its player passes for the rest of the combat. */
  standing: boolean;
}

export interface View {
  phase: "upkeep" | "muster" | "commands" | "tiebreak";
  seats: Seat[];
  fight: { kind: string; attacker: Corner; defender: Corner } | null;
  pending: { name: string }[];
}

/** A unit's numbers as they stand now. `points` are the tactic points that it has left. */
export interface Standing extends Numbers {
  points: number;
  gold: number;
}

export interface Scenery {
  battle: number;
  scores: number[];
  units: Record<string, Standing>;
  /** By seat. */
  fight: { totals: number[]; chances: number[]; tie: number } | null;
  cards: Faces;
}

export const seatOf = (unit: string) => (unit.startsWith("a") ? 0 : 1);
export const isUnit = ({ type }: Face) => UNIT_TYPES.some((one) => one === type);
export const partOf = ({ die }: Face): Part => (die === null ? "army" : "actions");
export const sizeOf = (counts: Record<string, number>) =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

export interface Shapes extends AnyShapes {
  view: View;
  scenery: Scenery;
}
