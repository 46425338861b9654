/** Saihai's view, scenery and catalogue, as saving.py and game.py give them. A hidden card is null. */
import type { Shapes as AnyShapes, Message } from "../../../ui/protocol";

export const RULE_SETS = ["one_hit", "hp"] as const;
export type Rules = (typeof RULE_SETS)[number];

export interface Piece {
  seat: number;
  piece: string;
  hp?: number;
  trait?: string;
  extra_hp?: number;
  extra_attack?: number;
  shield?: number;
  ward?: number;
  poison?: number;
  stride?: number;
  might?: number;
  guarding?: boolean;
  bound?: boolean;
  acted?: boolean;
  furious?: boolean;
  pursuing?: boolean;
}

export interface Seat {
  hand: (string | null)[];
  deck: (string | null)[];
  traps: ({ card: string; turns: number } | null)[];
  discard: string[];
  played: string[];
  streak: number;
}

export interface View {
  rules: Rules;
  round: number;
  truce_rounds: number;
  terrain: Record<string, string>;
  pieces: Record<string, Piece>;
  fences: Record<string, number>;
  seats: Seat[];
}

interface Described {
  text: Message[];
}

/** The content under one rule set. */
export interface Reference {
  pieces: Record<
    string,
    Described & { cost: number; hp: number; attack: number; spell: string | null }
  >;
  spells: Record<string, Described>;
  traits: Record<string, Described>;
  cards: Record<string, Described & { stars: number; limit: number; aim: string }>;
}

/** What follows from where a piece stands. */
export interface Outlook {
  reach: string[];
  attack: number;
  full_hp: number;
}

export interface Scenery extends Reference {
  outlooks: Record<string, Outlook>;
  kings_attacked: string[];
  forts: string[];
  strongholds: string[];
  last_round: number;
}

export interface Army {
  back: string[];
  trait: { name: string; at: string } | null;
}

export interface Deck {
  cards: Record<string, number>;
}

export interface Catalogue extends Record<Rules, Reference> {
  budget: number;
  deck_size: number;
  recruits: string[];
  armies: Record<string, Army>;
  decks: Record<string, Deck>;
}

/** The fort, stronghold or terrain that a square is, if any. */
export function groundOf(square: string, view: View, scenery: Scenery) {
  if (scenery.forts.includes(square)) return "fort";
  return scenery.strongholds.includes(square) ? "stronghold" : view.terrain[square];
}

export interface Shapes extends AnyShapes {
  view: View;
  scenery: Scenery;
}
