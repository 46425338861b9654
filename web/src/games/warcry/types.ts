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
  phase: string;
  turn: number;
  passes: number;
  commands: number;
  seats: SeatShape[];
  boosts: BoostShape[];
  fight: FightShape | null;
  pending: FrameShape[];
  content?: ContentShape;
}
export type Outcome = {
  winners: number[];
  reason: string;
}
export type SeatShape = {
  alignment: "good" | "evil";
  won: number;
  gold: number;
  mustered: boolean;
  units: UnitShape[];
  strategies: string[];
  used: string[];
  played: string[];
  army: DeckShape;
  actions: DeckShape;
}
export type UnitShape = {
  card: string;
  id: string;
  attachments: string[];
  line: "battle" | "reserve";
  committed: boolean;
  paid: boolean;
  damage: number;
  spent: number;
  used: string[];
}
export type DeckShape = {
  stock: (string | null)[];
  hand: (string | null)[];
  discard: string[];
  returned: string[];
  held: string[];
}
export type BoostShape = {
  unit: string;
  stat: string;
  amount: number;
}
export type FightShape = {
  attacker: CornerShape;
  defender: CornerShape;
  kind: string;
}
export type CornerShape = {
  unit: string;
  die: number | null;
  acted: boolean;
  passed: boolean;
  standing: boolean;
}
export type FrameShape = {
  name: string;
  seat: number;
  unit?: string;
  action?: string;
}
export type ContentShape = {
  cards: {
    [k: string]: CardSpec;
  };
  brought?: string[];
}
export type CardSpec = {
  name: string;
  type: string;
  cost: number;
  name_ja: string | null;
  alignment: string;
  slot: string | null;
  die: number | null;
  unique: boolean;
  range: string;
  strength: number;
  tactics: number;
  leadership: number;
  ranged: number;
  terror: number;
  scout: number;
  victory: number;
  traits: string[];
  tags: string[];
  abilities: AbilitySpec[];
  text: string;
}
export type AbilitySpec = {
  when: string;
  effects: EffectSpec[];
  cost: number;
  needs: string[];
  only: string;
}
export type EffectSpec = {
  do: string;
  amount: number | null;
  per: string;
  to: string;
}
export type PreviewCall = {
  reply: unknown;
  request: unknown;
}
export type Questions = {}
export type Shelves = {}
export type Options = {
  decks?: unknown[];
}
