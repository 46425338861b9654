// Written from Python's types by `make types`. Do not edit.

export type Shapes = {
  view: View;
  scenery: Scenery;
  catalogue: Catalogue;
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
  size: "skirmish" | "full";
  forces: Force[];
  mission: string;
  table: string;
  rounds: 2 | 3;
  mercy: boolean;
  secondaries: boolean;
  content?: {
    [k: string]: unknown;
  };
  terrain: PieceSheet[];
  phase: string;
  turn: number;
  first: 0 | 1;
  south: 0 | 1;
  marks: string[];
  sides: Side[];
  units: {
    [k: string]: UnitState;
  };
  models: {
    [k: string]: ModelState;
  };
  lost: string[];
  pending: Pending | null;
}
export type Outcome = {
  winners: number[];
  reason: string;
}
export type Force = {
  units: Entry[];
  rack: string[];
  version: number;
  name: string;
  faction: string;
  mantlets: number;
}
export type Entry = {
  unit?: string;
  cortex?: string;
  weapons?: string[];
  own?: OwnUnit | null;
}
export type OwnUnit = {
  kind: "squad" | "solo" | "warjack" | "vehicle" | "attachment" | "mantlet" | "gate";
  cost: number;
  base: 30 | 40 | 50 | 80;
  stats: {
    [k: string]: number;
  };
  health?: number;
  models?: number;
  hero?: boolean;
  abilities?: string[];
  weapons?: string[];
  weapon_points?: number;
  hardpoints?: number;
  name?: string;
  arms?: WeaponSheet[];
  rules?: {
    [k: string]: AbilitySheet;
  };
  unenforced?: string[];
}
export type WeaponSheet = {
  pow: number;
  range?: number;
  name?: string;
  melee?: boolean;
  blast?: boolean;
  spray?: boolean;
  drain?: boolean;
  push?: number;
  inflicts?: ("corrosion" | "fire" | "lock_down" | "system_failure" | "tune_up")[];
  points?: number;
  boosts?: {
    [k: string]: number;
  };
}
export type AbilitySheet = {
  deed?: "boost" | "ready" | "shift" | "repair" | "revive" | "cleanse" | "tune_up" | "charge";
  amount?: number;
  boosts?: {
    [k: string]: number;
  };
  lasts?: "turn" | "round";
  when?: "always" | "charged" | "spike";
}
export type PieceSheet = {
  kind: "block" | "rough" | "ladder" | "lift";
  corners: [number, number][];
  height: number;
}
export type Side = {
  well: number;
  score: number;
  secondary: string;
  hand: (string | null)[];
  deck: null[];
  discards: string[];
}
export type UnitState = {
  arc: number;
  token: boolean;
  activated: boolean;
  deployed: boolean;
  boons: string[];
  attachments: string[];
}
export type ModelState = {
  at: [number, number];
  damage: number;
  conditions: ("corrosion" | "fire" | "lock_down" | "system_failure" | "tune_up")[];
}
export type Pending = {
  active: string | null;
  used: {
    [k: string]: number[];
  };
  spiked: string[];
  frames: Frame[];
}
export type Frame = {
  kind: "shift" | "revive";
  unit: string;
  inches: number;
}
export type Scenery = {
  units: {
    [k: string]: Listed;
  };
  racks: string[][];
  cyphers: {
    [k: string]: Cypher;
  };
  width: number;
  turns_in_round: number;
  objectives: Objective[];
  mission: MissionSheet;
}
export type Listed = {
  id: string;
  name: string;
  kind: string;
  hero: boolean;
  cost: number;
  size: number;
  health: number;
  radius: number;
  weapon_points: number;
  hardpoints: number;
  stats: {
    [k: string]: number;
  };
  weapons: Weapon[];
  abilities: Rule[];
  unenforced: string[];
  seat: number;
  models: string[];
  weapon_names: string[];
}
export type Weapon = {
  id: string;
  text: Message[];
  name: string;
  points: number;
}
export type Message = {
  id: string;
  args: {
    [k: string]: unknown;
  };
}
export type Rule = {
  id: string;
  text: Message[];
}
export type Cypher = {
  school: "fury" | "geometric" | "overdrive" | "harmonic";
  is_attack: boolean;
  text: Message[];
}
export type Objective = {
  x: number;
  y: number;
  radius: number;
  holder: number | null;
}
export type MissionSheet = {
  objectives: [number, number][];
  turn: number;
  round: number;
  far: number;
  kill: number;
}
export type Catalogue = {
  units: {
    [k: string]: Profile;
  };
  weapons: {
    [k: string]: Weapon;
  };
  abilities: {
    [k: string]: Rule;
  };
  cyphers: {
    [k: string]: Cypher;
  };
  factions: {
    [k: string]: Faction;
  };
  missions: {
    [k: string]: MissionSheet;
  };
  tables: string[];
}
export type Profile = {
  id: string;
  name: string;
  kind: string;
  hero: boolean;
  cost: number;
  size: number;
  health: number;
  radius: number;
  weapon_points: number;
  hardpoints: number;
  stats: {
    [k: string]: number;
  };
  weapons: Weapon[];
  abilities: Rule[];
  unenforced: string[];
}
export type Faction = {
  units: string[];
  armoury: string[];
  cortexes: string[];
  skirmish: Force;
  full: Force;
}
export type PreviewCall = {
  reply: unknown;
  request: {
    [k: string]: unknown;
  };
}
export type Questions = {
  odds: OddsCall;
  review: ReviewCall;
  import: ImportCall;
}
export type OddsCall = {
  reply: Chances;
  request: Question;
}
export type Chances = {
  hit: number;
  hit_exact: string;
  damage?: number[];
  mean_damage?: number;
  kill?: number;
  kill_exact?: string;
}
export type Question = {
  attack: string;
  defence: string;
  pow?: number | null;
  arm?: number | null;
  health?: number;
  blast?: boolean;
}
export type ReviewCall = {
  reply: Review;
  request: Draft;
}
export type Review = {
  size: "skirmish" | "full";
  slots?: [number, number];
  faults: Fault[];
  profiles: Profile[];
  cyphers: {
    [k: string]: Cypher;
  };
}
export type Fault = {
  id: string;
  args: {
    [k: string]: unknown;
  };
  game: string | null;
  place: string;
}
export type Draft = {
  force: GivenForce;
  size?: "skirmish" | "full";
}
export type GivenForce = {
  units: Entry[];
  rack: string[];
  version?: number;
  name?: string;
  faction?: string;
  mantlets?: number;
}
export type ImportCall = {
  reply: Finds;
  request: Upload;
}
export type Finds = {
  forces: Found[];
}
export type Found = {
  assumed: Message[];
  unenforced: Message[];
  force: Force;
}
export type Upload = {
  data: string;
}
export type Shelves = {
  force: Force;
}
export type Options = {
  size?: "skirmish" | "full";
  forces?: (string | Force | Saved)[];
  mission?: string;
  table?: string;
  rounds?: 2 | 3;
  mercy?: boolean | null;
  secondaries?: boolean;
}
export type Saved = {
  $shelf: string;
  name: string;
}
