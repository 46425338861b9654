// Written from Python's types by `make types`. Do not edit.

export type Shapes = {
  view: View;
  scenery: Scenery;
  catalogue: Catalogue;
  facts: Facts;
  hints: Hints;
  handles: Handle[];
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
  field: Desk;
  players: Player[];
  turns: number;
  defender: number | null;
  content?: {
    [k: string]: unknown;
  };
  turn: number;
  step: "deploy" | "move" | "aim" | "fire" | "close" | "strike" | "break";
  order: number[];
  side: number;
  modifiers: number[];
  tallies: number[];
  standing: ("ask" | "fight" | "guard" | "evade")[];
  ats: {
    [k: string]: At;
  };
  smoke: [number, number][];
  dropped: Dropped[];
  pending: Pending | null;
}
export type Outcome = {
  winners: number[];
  reason: string;
}
export type Desk = {
  version: 1;
  name: string;
  width: number;
  depth: number;
  pieces: Thing[];
}
export type Thing = {
  kind: "box" | "book" | "mug" | "tin" | "eraser" | "cloth" | "paper";
  at: [number, number];
  size: [number, number];
  turn: number;
  height: number;
  cost: number;
}
export type Player = {
  side: number;
  ats: Design[];
  leader: boolean;
}
export type Design = {
  version: 1;
  name: string;
  model: string;
  profile: string;
  items: string[];
}
export type At = {
  at: [number, number] | null;
  pose: "stand" | "kneel" | "prone";
  hp: number;
  gear: Gear[];
  held: number;
  foes: string[];
  dashed: boolean;
  used: string | null;
  readying: boolean;
  attacked: number;
  done: boolean;
}
export type Gear = {
  item: string;
  rounds: number;
  magazines: number;
  hp: number;
  idle?: boolean;
}
export type Dropped = {
  at: [number, number];
  gear: Gear;
}
export type Pending = {
  declared: Attack[];
  in_order: boolean;
  attack: Attack | null;
  blows: Blow[];
  reaction: Reaction | null;
}
export type Attack = {
  verb: "fire" | "smoke" | "strike";
  by: string;
  weapon: string;
  target: string | null;
  swing: ("left" | "right") | null;
  at: [number, number] | null;
}
export type Blow = {
  on: string;
  need: number;
}
export type Reaction = {
  kind: "evade" | "counter" | "counter_after_dodge";
  by: string;
  away: number;
}
export type Scenery = {
  lines: {
    [k: string]: [number, number][];
  };
  next_modifiers: number[];
  radius: number;
  heights: {
    [k: string]: number;
  };
  smoke: number;
  items: {
    [k: string]: Item;
  };
  strips: [number, number, number, number][];
  sheets: {
    [k: string]: Sheet;
  };
  cast: {
    [k: string]: Figure;
  };
}
export type Item = {
  name: string | null;
  name_ja: string | null;
  picture: string | null;
  weapons: {
    [k: string]: Weapon;
  };
  rounds: number;
  magazines: number;
  hp: number;
  armour: number;
  walk: number;
  dash: number;
}
export type Weapon = {
  name: string | null;
  name_ja: string | null;
  picture: string | null;
  fire: "none" | "direct" | "spread" | "blast" | "smoke";
  effective: number;
  maximum: number;
  radius: number;
  reach: number;
  power: number;
  counters: boolean;
}
export type Sheet = {
  hp: number;
  armour: number;
  walk: number;
  dash: number;
  zone: number;
  reach: number;
  fists: number;
  burdened: boolean;
  seat: number;
  side: number;
  design: Design;
  level: number;
  stats: {
    [k: string]: Stat;
  };
}
export type Stat = {
  now: number;
  changes: Change[];
}
export type Change = {
  source: string;
  amount: number;
}
export type Figure = {
  name: Message;
  side: Message | null;
  twin: number;
  member: number;
}
export type Message = {
  id: string;
  args: {
    [k: string]: unknown;
  };
}
export type Catalogue = {
  profiles: {
    [k: string]: Profile;
  };
  items: {
    [k: string]: Item;
  };
  designs: {
    [k: string]: Design;
  };
  fields: {
    [k: string]: Desk;
  };
  most: Most;
}
export type Profile = {
  name: string | null;
  name_ja: string | null;
  picture: string | null;
  hp: number;
  armour: number;
  walk: number;
  dash: number;
  kit: number;
  fists: number;
  zone: number;
}
export type Most = {
  sides: number;
  players: number;
  ats: number;
  items: number;
  pieces: number;
}
export type Facts = {
  seat?: number;
  side?: string;
  sides?: string[];
  turn?: number;
  at?: string;
  target?: string;
  weapon?: string;
  item?: string;
  pose?: string;
  cm?: number;
  path?: [number, number][];
  line?: [number, number][];
  roll?: number;
  need?: number;
  modifier?: string;
  total?: number;
  result?: string;
  why?: string;
  points?: number;
  left?: number;
}
export type Hints = {
  verb: string;
  at?: [number, number];
  point?: string;
  odds?: Odds[];
  modifiers?: string[];
  range?: number;
  line?: [number, number][];
  among?: number;
  blast?: number;
  wedge?: [number, number][];
  by?: string;
  target?: string;
  weapon?: string;
  swing?: string;
  pose?: string;
  item?: string;
  gear?: number;
  dropped?: number;
}
export type Odds = {
  on: string;
  need: number;
  lands: number;
  kill: number;
}
export type Handle = {
  verb: string;
  subject: string;
  reach?: number;
  takes_pose?: boolean;
  ready?: {
    [k: string]: string;
  };
}
export type PreviewCall = {
  reply: Verdict[];
  request: Draft;
}
export type Verdict = {
  action: string;
  legal: boolean;
  refusal?: Objection;
  spots?: Ghost[];
  path?: [number, number][];
  cost?: number;
  foes?: string[];
  shots?: Odds[];
}
export type Objection = {
  id: string;
  args: {
    [k: string]: unknown;
  };
  game: string | null;
  rule: string;
}
export type Ghost = {
  x: number;
  y: number;
  z: number;
  radius: number;
  model: string;
}
export type Draft = {
  verb: string;
  subject?: string;
  bends?: [number, number][];
  end?: [number, number] | null;
  pose?: string;
}
export type Questions = {
  odds: OddsCall;
  review: ReviewCall;
  import_field: ImportFieldCall;
  import_at: ImportAtCall;
}
export type OddsCall = {
  reply: Chances;
  request: Question;
}
export type Chances = {
  need: number;
  hit: number;
  lands: number;
  kill: number;
  hit_exact: string;
  lands_exact: string;
  kill_exact: string;
  damage: number[];
  mean_damage: number;
}
export type Question = {
  penalty?: number;
  reaction_penalty?: number;
  evades?: boolean;
  power?: number;
  armour?: number;
  hp?: number;
}
export type ReviewCall = {
  reply: Numbers;
  request: GivenDesign;
}
export type Numbers = {
  hp: number;
  armour: number;
  walk: number;
  dash: number;
  zone: number;
  reach: number;
  fists: number;
  burdened: boolean;
}
export type GivenDesign = {
  version?: 1;
  name?: string;
  model?: string;
  profile: string;
  items?: string[];
}
export type ImportFieldCall = {
  reply: Desk;
  request: Upload;
}
export type Upload = {
  data: string;
}
export type ImportAtCall = {
  reply: Design;
  request: Upload;
}
export type Shelves = {
  field: Desk;
  at: Design;
}
export type Options = {
  field?: string | Desk | Saved;
  players?: GivenPlayer[];
  sides?: number | null;
  turns?: number;
  defender?: number | null;
  ats?: number | null;
  squads?: ((string | Design | Saved)[] | null)[];
}
export type Saved = {
  $shelf: string;
  name: string;
}
export type GivenPlayer = {
  side: number;
  ats: (string | Design | Saved)[];
  leader?: boolean;
}
