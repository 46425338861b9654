/** The career as career/showing.py gives it. */
import type { Army, Catalogue, Deck, Piece, Rules } from "../table/view";
import type { Drafting } from "./drafting";
import type { Orders } from "./orders";

export const GAME = "saihai";
export const HOME = `/career/${GAME}`;

export type Level = "novice" | "veteran" | "elite" | "master";
export type Prizes = Record<Level, number>;
export type Kind = "chapter" | "free" | "overlord" | "expedition" | "puzzle";

export interface Host extends Army {
  front: string[];
}

export interface Foe {
  host: Host;
  terrain: string[];
  extra_cards: number;
}

export interface Road {
  host: Host;
  won: number;
  purse: number;
  extra_cards: number;
  offered: string | null;
}

export interface Pull {
  name: string;
  is_refunded: boolean;
  owed_to: string | null;
}

export interface Puzzle {
  name: string;
  is_solved: boolean;
  turn_limit: number;
  pieces: Record<string, Piece>;
  terrain: Record<string, string>;
  seats: { hand?: string[] }[];
}

export interface Ticket {
  kind: Kind;
  name: string;
  level: Level;
}

export interface Camp {
  revision: number;
  was_stale?: boolean;
  /** The match that an order has just begun. */
  started?: string | null;
  in_hand: Partial<Record<string, { id: string; ticket: Ticket }>>;
  copies: { number: number; kept: string }[];
  coins: number;
  level: Level;
  rules: Rules;
  shares: Prizes;
  army: Army;
  deck: Deck;
  owned: Record<string, number>;
  chapters: (Foe & { name: string; is_open: boolean; cleared: Level | null; prizes: Prizes })[];
  free: { foes: Record<string, string>; prizes: Prizes };
  recruiting: {
    prices: { count: number; price: number }[];
    piece_percent: number;
    card_percents: { stars: number; percent: number }[];
    pieces: string[];
    until_pity: number;
    most_owned: number;
    refund: number;
    last_pulls: Pull[];
  };
  expedition: {
    is_open: boolean;
    opens_after: number;
    completed: number;
    bonus: number;
    camps: (Foe & { name: string; level: Level; purse: number })[];
    road: Road | null;
    spoils: Record<string, Road>;
  };
  puzzles: { pay: number; bonus: number; all: Puzzle[] };
  overlord: Foe & { is_open: boolean; wins: number; prize: number };
}

export interface Briefing extends Ticket {
  revision: number;
  number: number;
  next: string | null;
  rules: Rules;
  turns: number;
  coins: number;
  /** Of the expedition that is under way now, which may be a later one. */
  purse: number | null;
  revive_price: number | null;
  report: {
    coins: number;
    bonus: number;
    is_first: boolean;
    opened: string | null;
    fallen: string[];
    joined: string[];
    is_last: boolean;
    purse: number;
  } | null;
}

/** What each part of the camp is given. */
export interface PartProps {
  camp: Camp;
  catalogue: Catalogue;
  orders: Orders;
  drafts: { army: Drafting<Army>; deck: Drafting<Deck> };
}

/** The part of the camp from which each kind of game sets out. */
export const PART_OF: Record<Kind, string> = {
  chapter: "chronicle",
  free: "free",
  overlord: "overlord",
  expedition: "expedition",
  puzzle: "puzzles",
};

/** The message that names a game. */
export const titleOf = ({ kind, name }: Ticket) =>
  kind === "free" || kind === "overlord" ? `part-${kind}` : `${kind}-${name}`;
