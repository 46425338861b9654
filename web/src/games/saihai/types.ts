// Written from Python's types by `make types`. Do not edit.

export type Shapes = {
  view: View;
  scenery: {
    [k: string]: unknown;
  };
  catalogue: {
    [k: string]: unknown;
  };
  facts: {
    [k: string]: unknown;
  };
  hints: {
    [k: string]: unknown;
  };
  handles: unknown[];
  preview: PreviewCall;
  questions: Questions;
  shelves: Shelves;
  options: Options;
}
export type View = {
  seat: number | null;
  game: string;
  to_act: number | null;
  outcome: Outcome | null;
  rules: "one_hit" | "hp";
  round: number;
  truce_rounds: number;
  terrain: {
    [k: string]: "river" | "swamp" | "forest";
  };
  pieces: {
    [k: string]: Piece;
  };
  fences: {
    [k: string]: 0 | 1;
  };
  seats: Seat[];
  pending: Frame[];
  second_mover?: 0 | 1;
  turn_limit?: number;
  content?: {
    [k: string]: unknown;
  };
}
export type Outcome = {
  winners: number[];
  reason: string;
}
export type Piece = {
  seat: 0 | 1;
  piece: string;
  hp?: number;
  trait?: string;
  extra_hp?: number;
  extra_attack?: number;
  shield?: number;
  ward?: number;
  keeps_ward?: number;
  poison?: number;
  stride?: number;
  might?: number;
  guarding?: boolean;
  bound?: boolean;
  acted?: boolean;
  advanced?: boolean;
  furious?: boolean;
  pursuing?: boolean;
  pursued?: boolean;
}
export type Seat = {
  hand: (string | null)[];
  deck: (string | null)[];
  discard: string[];
  played: string[];
  known: string[];
  traps: (Trap | null)[];
  streak: number;
}
export type Trap = {
  card: string;
  turns: number;
  passed?: ("entry" | "taking" | "card" | "king_attack")[];
}
export type Frame = {
  name: "rest_of_turn";
  seat: 0 | 1;
  actions: number;
  second_move?: boolean;
}
export type PreviewCall = {
  reply: unknown;
  request: unknown;
}
export type Questions = {}
export type Shelves = {}
export type Options = {
  rules?: "one_hit" | "hp";
  terrain?: ("river" | "swamp" | "forest")[];
  armies?: unknown[];
  decks?: unknown[];
  handicaps?: Handicap[];
  second_mover?: (0 | 1) | null;
  position?: {
    [k: string]: unknown;
  } | null;
}
export type Handicap = {
  host?: Host | null;
  extra_cards?: number;
}
export type Host = {
  back: string[];
  front: string[];
  trait?: Trait | null;
}
export type Trait = {
  name: string;
  at: string;
}
