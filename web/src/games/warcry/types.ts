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
  options: Form;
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
  seats: Seat[];
  boosts: Boost[];
  fight: Fight | null;
  pending: Frame[];
  begun?: number;
  underway?: Task[];
  delayed?: Notes[];
  dice?: Die[];
  content?: Content;
}
export type Outcome = {
  winners: number[];
  reason: string;
}
export type Seat = {
  alignment: "good" | "evil";
  won: number;
  gold: number;
  mustered: boolean;
  set?: "long_dusk" | "base" | "any";
  heeds?: string[];
  spell_points?: number;
  banished?: string[];
  units: Unit[];
  strategies: string[];
  used: string[];
  played: string[];
  army: Deck;
  actions: Deck;
}
export type Unit = {
  card: string;
  id: string;
  attachments: string[];
  line: "battle" | "reserve";
  committed: boolean;
  paid: boolean;
  damage: number;
  spent: number;
  used: string[];
  attached?: string[];
  forbidden?: string[];
}
export type Deck = {
  stock: (string | null)[];
  hand: (string | null)[];
  discard: string[];
  returned: string[];
  held: string[];
  top?: SeenGlimpse[];
}
export type SeenGlimpse = {
  card: string | null;
  seen: number[];
}
export type Boost = {
  unit: string;
  stat: string;
  amount: number;
  lasts?: string;
}
export type Fight = {
  attacker: Corner;
  defender: Corner;
  kind: string;
  stage?: string;
  volley?: number;
  defender_next?: boolean;
  called_off?: boolean;
  winner?: number;
  lead?: number;
  nerve?: number;
  routed?: boolean;
  goes_on?: boolean;
}
export type Corner = {
  unit: string;
  die: number | null;
  acted: boolean;
  passed: boolean;
  standing: boolean;
  shift?: number;
  weary?: boolean;
  gone?: boolean;
}
export type Frame = {
  name: string;
  seat: number;
  unit?: string;
  action?: string;
}
export type Task = {
  name: string;
  seat: number;
  unit?: string;
  notes?: Notes;
  cause?: Cause;
  passes?: number;
  is_open?: boolean;
  used?: Used[];
}
export type Notes = {
  ability: string;
  seat: number;
  unit?: string;
  bearer?: string;
  target?: string;
  picked?: string;
  step: number;
  progress?: string;
  is_due?: boolean;
  passed?: boolean;
  x?: number;
  card?: string;
  left?: number;
  done?: number;
  taken?: string[];
  cause?: Cause;
}
export type Cause = {
  event: string;
  seat?: number;
  unit?: string;
  other?: string;
  x?: number;
  detail?: number;
  card?: string;
  ability?: string;
  fallen?: Fallen;
}
export type Fallen = {
  card: string;
  attachments: string[];
  attached: string[];
  in_reserve: boolean;
  committed: boolean;
  spent: number;
}
export type Used = {
  by: string;
  ability: string;
}
export type Die = {
  face: number;
  shift: number;
}
export type Content = {
  cards: {
    [k: string]: CardSpec;
  };
  brought?: string[];
}
export type CardSpec = {
  name: string;
  type: string;
  cost: number;
  name_ja?: string | null;
  alignment?: string;
  slot?: string | null;
  die?: number | null;
  unique?: boolean;
  range?: string;
  strength?: number;
  tactics?: number;
  leadership?: number;
  ranged?: number;
  terror?: number;
  scout?: number;
  victory?: number;
  faith?: number;
  wizard?: number;
  traits?: string[];
  tags?: string[];
  abilities?: AbilitySpec[];
  text?: string;
  printed?: string;
  copies?: number;
  veteran?: string[];
  bearer?: FilterSpec | null;
  mount?: string | null;
  picture?: string | null;
}
export type AbilitySpec = {
  when: string;
  effects: EffectSpec[];
  cost?: number;
  needs?: string[];
  only?: string;
  checks?: CheckSpec[];
  target?: FilterSpec | null;
  on?: TriggerSpec | null;
  spell?: number | null;
  costs?: EffectSpec[];
  uses?: number;
  each?: string | null;
  while_committed?: boolean;
  alternative?: boolean;
  attached?: boolean;
  from_hand?: boolean;
}
export type EffectSpec = {
  do: string;
  amount?: number | null;
  per?: string;
  to?: string;
  times?: CountSpec | null;
  plus?: number;
  less?: CountSpec | null;
  over?: number;
  round_up?: boolean;
  cap?: number | null;
  only?: FilterSpec | null;
  pick?: number;
  player?: string;
  by?: string | null;
  may?: boolean;
  up_to?: boolean;
  cards?: FilterSpec | null;
  source?: string | null;
  army?: boolean;
  paying?: string;
  stat?: string | null;
  printed?: boolean;
  lasts?: string | null;
  at?: string | null;
  needs?: string[];
  checks?: CheckSpec[];
}
export type CountSpec = {
  of?: string;
  who?: string;
  only?: FilterSpec | null;
  player?: string;
  cards?: FilterSpec | null;
  printed?: boolean;
}
export type FilterSpec = {
  all?: string[];
  any?: string[];
  none?: string[];
  stat?: string | null;
  least?: number | null;
  most?: number | null;
  printed?: boolean;
}
export type CheckSpec = {
  of?: string;
  who?: string;
  only?: FilterSpec | null;
  player?: string;
  cards?: FilterSpec | null;
  printed?: boolean;
  minus?: CountSpec | null;
  least?: number | null;
  most?: number | null;
}
export type TriggerSpec = {
  event: string;
  who?: string;
  only?: FilterSpec | null;
  cards?: FilterSpec | null;
  roll?: string;
  stat?: string | null;
  does?: string | null;
  cause?: string | null;
}
export type Scenery = {
  battle: number;
  scores: number[];
  units: {
    [k: string]: Standing;
  };
  fight: Prospect | null;
  cards: {
    [k: string]: Face;
  };
}
export type Standing = {
  strength: number;
  tactics: number;
  leadership: number;
  ranged: number;
  terror: number;
  scout: number;
  victory: number;
  faith: number;
  wizard: number;
  points: number;
  gold: number;
  type: string;
  range: string;
  traits: string[];
  rules: string[];
  tokens: number;
}
export type Prospect = {
  totals: number[];
  dice: (number | null)[];
  chances: number[];
  tie: number;
}
export type Face = {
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
  faith: number;
  wizard: number;
  traits: string[];
  tags: string[];
  abilities: ToldAbilitySpec[];
  text: string;
  printed: string;
  copies: number;
  veteran: string[];
  bearer: ToldFilterSpec | null;
  mount: string | null;
  picture: string | null;
  lines: Message[][];
  faction: string;
}
export type ToldAbilitySpec = {
  when: string;
  effects: ToldEffectSpec[];
  cost: number;
  needs: string[];
  only: string;
  checks: ToldCheckSpec[];
  target: ToldFilterSpec | null;
  on: ToldTriggerSpec | null;
  spell: number | null;
  costs: ToldEffectSpec[];
  uses: number;
  each: string | null;
  while_committed: boolean;
  alternative: boolean;
  attached: boolean;
  from_hand: boolean;
}
export type ToldEffectSpec = {
  do: string;
  amount: number | null;
  per: string;
  to: string;
  times: ToldCountSpec | null;
  plus: number;
  less: ToldCountSpec | null;
  over: number;
  round_up: boolean;
  cap: number | null;
  only: ToldFilterSpec | null;
  pick: number;
  player: string;
  by: string | null;
  may: boolean;
  up_to: boolean;
  cards: ToldFilterSpec | null;
  source: string | null;
  army: boolean;
  paying: string;
  stat: string | null;
  printed: boolean;
  lasts: string | null;
  at: string | null;
  needs: string[];
  checks: ToldCheckSpec[];
}
export type ToldCountSpec = {
  of: string;
  who: string;
  only: ToldFilterSpec | null;
  player: string;
  cards: ToldFilterSpec | null;
  printed: boolean;
}
export type ToldFilterSpec = {
  all: string[];
  any: string[];
  none: string[];
  stat: string | null;
  least: number | null;
  most: number | null;
  printed: boolean;
}
export type ToldCheckSpec = {
  of: string;
  who: string;
  only: ToldFilterSpec | null;
  player: string;
  cards: ToldFilterSpec | null;
  printed: boolean;
  minus: ToldCountSpec | null;
  least: number | null;
  most: number | null;
}
export type ToldTriggerSpec = {
  event: string;
  who: string;
  only: ToldFilterSpec | null;
  cards: ToldFilterSpec | null;
  roll: string;
  stat: string | null;
  does: string | null;
  cause: string | null;
}
export type Message = {
  id: string;
  args: {
    [k: string]: unknown;
  };
}
export type Catalogue = {
  cards: {
    [k: string]: Face;
  };
  decks: {
    [k: string]: WrittenDeck;
  };
}
export type WrittenDeck = {
  version: 1;
  name?: string;
  name_ja?: string;
  army: {
    [k: string]: number;
  };
  actions: {
    [k: string]: number;
  };
  cards: {
    [k: string]: CardSpec;
  };
}
export type Facts = {
  seat?: number;
  owner?: number;
  battle?: number;
  count?: number;
  gold?: number;
  die?: number;
  stat?: string;
  amount?: number;
  leadership?: number;
  high?: number;
  low?: number;
  first?: number;
  second?: number;
  attack?: number;
  defence?: number;
  result?: string;
  card?: string;
  card_en?: string;
  card_ja?: string;
  unit?: string;
  unit_en?: string;
  unit_ja?: string;
  unit_card?: string;
  unit_die?: number;
  target?: string;
  target_en?: string;
  target_ja?: string;
  target_card?: string;
  target_die?: number;
}
export type Hints = {
  target?: string;
  chance?: number;
  ranged?: boolean;
}
export type PreviewCall = {
  reply: unknown;
  request: unknown;
}
export type Questions = {
  review: ReviewCall;
  export: ExportCall;
  import_deck: ImportDeckCall;
  import_cards: ImportCardsCall;
  faces: FacesCall;
  templates: TemplatesCall;
  ability_form: AbilityFormCall;
  try_abilities: TryAbilitiesCall;
}
export type ReviewCall = {
  reply: Review;
  request: OfDeck;
}
export type Review = {
  faults: Message[];
  alignments: string[];
  curves: {
    [k: string]: number[];
  };
  mean_die: number | null;
  enforced: number;
}
export type OfDeck = {
  deck: WrittenDeck;
  language?: "en" | "ja";
}
export type ExportCall = {
  reply: string;
  request: OfDeck;
}
export type ImportDeckCall = {
  reply: ReadDeck;
  request: OfFile;
}
export type ReadDeck = {
  deck: WrittenDeck;
  faults: Message[];
}
export type OfFile = {
  name?: string;
  data?: string;
  text?: string | null;
  cards?: {
    [k: string]: CardSpec;
  };
}
export type ImportCardsCall = {
  reply: ReadCards;
  request: OfFile;
}
export type ReadCards = {
  pack: WrittenPack;
  faces: {
    [k: string]: Face;
  };
  notes: Message[];
  refused: Fault[];
}
export type WrittenPack = {
  version: number;
  cards: {
    [k: string]: CardSpec;
  };
  composed?: {
    [k: string]: Composition;
  };
  amended?: {
    [k: string]: CardSpec;
  };
}
export type Composition = {
  wording: string;
  abilities: AbilitySpec[];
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
export type FacesCall = {
  reply: {
    [k: string]: Face;
  };
  request: WrittenPack;
}
export type TemplatesCall = {
  reply: {
    [k: string]: string;
  };
  request: {
    [k: string]: unknown;
  };
}
export type AbilityFormCall = {
  reply: AbilityForm;
  request: {
    [k: string]: unknown;
  };
}
export type AbilityForm = {
  abilities: Field;
  shapes: {
    [k: string]: Field[];
  };
  words: {
    [k: string]: {
      [k: string]: Message;
    };
  };
  keys: {
    [k: string]: string[];
  };
}
export type Field = {
  key: string;
  kind: "word" | "number" | "flag" | "part";
  of: string;
  most: number | null;
  low: number;
  high: number;
  is_needed: boolean;
  first: unknown;
}
export type TryAbilitiesCall = {
  reply: Trial;
  request: Draft;
}
export type Trial = {
  wording: string;
  abilities: AbilitySpec[];
  face: Face | null;
  flaw: Flaw | null;
}
export type Flaw = {
  place: string;
  message: Message;
}
export type Draft = {
  card: CardSpec;
  abilities?: unknown[] | null;
}
export type Shelves = {
  deck: WrittenDeck;
  cards: WrittenPack;
}
export type Form = {
  decks?: unknown[];
  pack?: unknown;
  alignments_taken?: string[];
}
