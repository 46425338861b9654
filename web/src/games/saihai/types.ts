// Written from Python's types by `make types`. Do not edit.

export type Shapes = {
  view: View;
  scenery: Scenery;
  catalogue: Catalogue;
  facts: Facts;
  hints: Hints;
  handles: unknown[];
  preview: PreviewCall;
  questions: Questions;
  shelves: Shelves;
  career: Career;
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
export type Scenery = {
  pieces: {
    [k: string]: DescribedPiece;
  };
  spells: {
    [k: string]: Described;
  };
  traits: {
    [k: string]: Described;
  };
  cards: {
    [k: string]: DescribedCard;
  };
  outlooks: {
    [k: string]: Outlook;
  };
  kings_attacked: string[];
  forts: string[];
  strongholds: string[];
  last_round: number;
}
export type DescribedPiece = {
  text: Message[];
  cost: number;
  hp: number;
  attack: number;
  spell: string | null;
}
export type Message = {
  id: string;
  args: {
    [k: string]: unknown;
  };
}
export type Described = {
  text: Message[];
}
export type DescribedCard = {
  text: Message[];
  stars: number;
  limit: number;
  aim: "nobody" | "itself" | "friend" | "friends" | "enemy" | "enemies" | "square" | "trap";
}
export type Outlook = {
  reach: string[];
  attack: number;
  full_hp: number;
}
export type Catalogue = {
  budget: number;
  deck_size: number;
  recruits: string[];
  armies: {
    [k: string]: Army;
  };
  decks: {
    [k: string]: Deck;
  };
  one_hit: Reference;
  hp: Reference;
}
export type Army = {
  back: string[];
  trait: Trait | null;
  version: 1;
}
export type Trait = {
  name: string;
  at: string;
}
export type Deck = {
  cards: {
    [k: string]: number;
  };
  version: 1;
}
export type Reference = {
  pieces: {
    [k: string]: DescribedPiece;
  };
  spells: {
    [k: string]: Described;
  };
  traits: {
    [k: string]: Described;
  };
  cards: {
    [k: string]: DescribedCard;
  };
}
export type Facts = {
  seat?: 0 | 1;
  round?: number;
  amount?: number;
  piece?: string;
  target?: string;
  name?: string;
  card?: string;
  at?: string;
  to?: string;
}
export type Hints = {
  wound?: number;
  affects?: string[];
}
export type PreviewCall = {
  reply: unknown;
  request: unknown;
}
export type Questions = {
  army: ArmyCall;
  deck: DeckCall;
}
export type ArmyCall = {
  reply: Review;
  request: GivenArmy;
}
export type Review = {
  total: number;
  faults: Fault[];
}
export type Fault = {
  id: string;
  args: {
    [k: string]: unknown;
  };
  game: string | null;
  place: string;
  names?: {
    [k: string]: {
      [k: string]: string;
    };
  };
}
export type GivenArmy = {
  back: string[];
  trait?: Trait | null;
  version?: 1;
}
export type DeckCall = {
  reply: Review;
  request: GivenDeck;
}
export type GivenDeck = {
  cards: {
    [k: string]: number;
  };
  version?: 1;
}
export type Shelves = {
  army: Army;
  deck: Deck;
}
export type Career = {
  camp: Camp;
  ticket: Ticket;
  briefing: Briefing;
  hint: Hint | null;
  orders: Orders;
}
export type Camp = {
  coins: number;
  level: "novice" | "veteran" | "elite" | "master";
  rules: "one_hit" | "hp";
  shares: ["novice" | "veteran" | "elite" | "master", number][];
  army: Army;
  deck: Deck;
  owned: {
    [k: string]: number;
  };
  chapters: Chapter[];
  free: Free;
  recruiting: Recruiting;
  expedition: Expeditions;
  puzzles: Puzzles;
  overlord: Overlord;
}
export type Chapter = {
  host: Host;
  terrain: ("river" | "swamp" | "forest")[];
  extra_cards: number;
  name: string;
  is_open: boolean;
  cleared: ("novice" | "veteran" | "elite" | "master") | null;
  prizes: {
    [k: string]: number;
  };
}
export type Host = {
  back: string[];
  front: string[];
  trait: Trait | null;
}
export type Free = {
  foes: {
    [k: string]: string;
  };
  prizes: {
    [k: string]: number;
  };
}
export type Recruiting = {
  prices: [1 | 10, number][];
  card_percents: [number, number][];
  piece_percent: number;
  pieces: string[];
  until_pity: number;
  most_owned: number;
  refund: number;
  last_pulls: Pull[];
}
export type Pull = {
  name: string;
  is_refunded: boolean;
  owed_to: ("guarantee" | "pity") | null;
}
export type Expeditions = {
  is_open: boolean;
  opens_after: number;
  completed: number;
  bonus: number;
  camps: Stage[];
  road: Road | null;
  spoils: {
    [k: string]: Road;
  };
}
export type Stage = {
  host: Host;
  terrain: ("river" | "swamp" | "forest")[];
  extra_cards: number;
  name: string;
  level: "novice" | "veteran" | "elite" | "master";
  purse: number;
}
export type Road = {
  host: Host;
  won: number;
  purse: number;
  extra_cards: number;
  offered: string | null;
}
export type Puzzles = {
  pay: number;
  bonus: number;
  all: Puzzle[];
}
export type Puzzle = {
  name: string;
  is_solved: boolean;
  turns: number;
  hand: string[];
  terrain: {
    [k: string]: "river" | "swamp" | "forest";
  };
  pieces: {
    [k: string]: Standing;
  };
}
export type Standing = {
  seat: 0 | 1;
  piece: string;
}
export type Overlord = {
  host: Host;
  terrain: ("river" | "swamp" | "forest")[];
  extra_cards: number;
  is_open: boolean;
  wins: number;
  prize: number;
}
export type Ticket = {
  kind: "chapter" | "free" | "overlord" | "expedition" | "puzzle";
  name: string;
  level: "novice" | "veteran" | "elite" | "master";
  is_revived: boolean;
  report: Report | null;
}
export type Report = {
  coins: number;
  bonus: number;
  is_first: boolean;
  opened: ("expedition" | "overlord") | null;
  fallen: string[];
  joined: string[];
  is_last: boolean;
  purse: number;
}
export type Briefing = {
  kind: "chapter" | "free" | "overlord" | "expedition" | "puzzle";
  name: string;
  level: "novice" | "veteran" | "elite" | "master";
  is_revived: boolean;
  report: Report | null;
  number: number;
  next: string | null;
  rules: "one_hit" | "hp";
  turns: number;
  coins: number;
  purse: number | null;
  revive_price: number | null;
}
export type Hint = {
  verb: string;
  name: string;
  at: string;
  to: string;
}
export type Orders = {
  army: GivenArmy;
  deck: GivenDeck;
  recruit: Pulls;
  chapter: Engagement;
  free: FreeBattle;
  overlord: Challenge;
  puzzle: Named;
  depart: Nothing;
  march: Nothing;
  spoils: Named;
  retreat: Nothing;
}
export type Pulls = {
  count: 1 | 10;
}
export type Engagement = {
  name: string;
  level: "novice" | "veteran" | "elite" | "master";
  practice?: boolean;
}
export type FreeBattle = {
  name: string;
  level: "novice" | "veteran" | "elite" | "master";
  practice?: boolean;
  rules?: "one_hit" | "hp";
}
export type Challenge = {
  practice?: boolean;
}
export type Named = {
  name: string;
}
export type Nothing = {}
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
  host?: GivenHost | null;
  extra_cards?: number;
}
export type GivenHost = {
  back: string[];
  front: string[];
  trait?: Trait | null;
}
