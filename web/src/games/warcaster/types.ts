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
  size: "starter" | "modified_demo" | "demo" | "skirmish" | "modified_skirmish" | "full";
  forces: Force[];
  mission: string | MissionSheet;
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
  name?: string;
}
export type OwnUnit = {
  name?: string;
  name_ja?: string | null;
  picture?: string | null;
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
  mounts?: {
    [k: string]: Mount;
  };
  cortexes?: string[];
  attachments?: string[];
  tags?: string[];
  manoeuvres?: string[];
  factions?: string[];
  arms?: WeaponSheet[];
  rules?: {
    [k: string]: AbilitySheet;
  };
  unenforced?: string[];
}
export type Mount = {
  weapons: string[];
  count?: number;
}
export type WeaponSheet = {
  name?: string;
  name_ja?: string | null;
  picture?: string | null;
  pow?: number;
  range?: number;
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
  damage?: (
    | "ballistic"
    | "beam"
    | "blast"
    | "cold"
    | "corrosion"
    | "energy"
    | "explosion"
    | "fire"
    | "force"
    | "kinetic"
  )[];
  abilities?: string[];
  also?: string[];
  gear?: boolean;
  strength?: boolean;
  only?: string[];
}
export type AbilitySheet = {
  name?: string | null;
  name_ja?: string | null;
  picture?: string | null;
  deed?:
    | "boost"
    | "ready"
    | "stun"
    | "charge"
    | "drain"
    | "dispel"
    | "recall"
    | "fill"
    | "vent"
    | "realign"
    | "revive"
    | "shift"
    | "reposition"
    | "repair"
    | "cleanse"
    | "tune_up"
    | "afflict"
    | "wound"
    | "damage"
    | "slam"
    | "pull"
    | "destroy"
    | "become"
    | "replace"
    | "attack"
    | "gate"
    | "rearm"
    | "escort"
    | "reroll"
    | "intercept"
    | "evade"
    | "absorb"
    | "spare"
    | "counter"
    | "regain"
    | "draw"
    | "peek"
    | "rob"
    | "retrieve"
    | "channel"
    | "shed";
  to?: "unit" | "self" | "actor" | "other" | "one" | "all";
  whom?: Select;
  amount?: number;
  measure?: "fixed" | "action_dice" | "power_dice" | "str_dice" | "spd";
  boosts?: {
    [k: string]: number;
  };
  lasts?: "attack" | "activation" | "turn" | "round" | "next_activation";
  inflicts?: ("corrosion" | "fire" | "lock_down" | "system_failure" | "tune_up")[];
  attack?: WeaponSheet | null;
  using?: "any" | "melee" | "ranged" | "this" | "unused";
  targets?: "any" | "actor" | "other" | "passed";
  near?: Select | null;
  only?: string[];
  unit?: string;
  then?: Effect[];
  when?:
    | "charged"
    | "spike"
    | "always"
    | "action"
    | "manoeuvre"
    | "declaring"
    | "deploying"
    | "turn_start"
    | "activation_start"
    | "activation_end"
    | "advanced"
    | "moved"
    | "deployed"
    | "spiked"
    | "discarded"
    | "targeted"
    | "expiring"
    | "destroyed"
    | "damaged"
    | "attacking"
    | "rolled_attack"
    | "rolled_defence"
    | "threatened"
    | "hitting"
    | "rolled_damage"
    | "destroying"
    | "after_cypher"
    | "after_attacking"
    | "after_hitting"
    | "after_damaging"
    | "after_destroying"
    | "after_attacked"
    | "after_hit"
    | "after_missed"
    | "after_slain";
  of?: Select | null;
  needs?: (
    | "charged"
    | "uncharged"
    | "flying"
    | "securing"
    | "in_rough"
    | "deep_in_rough"
    | "active"
    | "fresh"
    | "unattacked"
    | "volleying"
    | "own_cypher"
    | "enemy_cypher"
    | "weapon"
    | "melee"
    | "ranged"
    | "fury"
    | "first_shot"
    | "unchained"
    | "aimed"
  )[];
  against?: string[];
  damage?: (
    | "ballistic"
    | "beam"
    | "blast"
    | "cold"
    | "corrosion"
    | "energy"
    | "explosion"
    | "fire"
    | "force"
    | "kinetic"
  )[];
  wielding?: string;
  cost?: "free" | "spike" | "special" | "attack" | "expire";
  may?: boolean;
  again?: boolean;
  any_side?: boolean;
  per?: "once" | "arc" | "unit";
  also?: Clause[];
  lends?: Clause[];
  includes?: string[];
  stacks?: boolean;
  modes?: string[];
}
export type Select = {
  side?: "friend" | "enemy" | "any" | "unit";
  within?: number;
  around?: "self" | "actor" | "other";
  sorts?: string[];
  others?: boolean;
}
export type Effect = {
  deed?:
    | "boost"
    | "ready"
    | "stun"
    | "charge"
    | "drain"
    | "dispel"
    | "recall"
    | "fill"
    | "vent"
    | "realign"
    | "revive"
    | "shift"
    | "reposition"
    | "repair"
    | "cleanse"
    | "tune_up"
    | "afflict"
    | "wound"
    | "damage"
    | "slam"
    | "pull"
    | "destroy"
    | "become"
    | "replace"
    | "attack"
    | "gate"
    | "rearm"
    | "escort"
    | "reroll"
    | "intercept"
    | "evade"
    | "absorb"
    | "spare"
    | "counter"
    | "regain"
    | "draw"
    | "peek"
    | "rob"
    | "retrieve"
    | "channel"
    | "shed";
  to?: "unit" | "self" | "actor" | "other" | "one" | "all";
  whom?: Select;
  amount?: number;
  measure?: "fixed" | "action_dice" | "power_dice" | "str_dice" | "spd";
  boosts?: {
    [k: string]: number;
  };
  lasts?: "attack" | "activation" | "turn" | "round" | "next_activation";
  inflicts?: ("corrosion" | "fire" | "lock_down" | "system_failure" | "tune_up")[];
  attack?: WeaponSheet | null;
  using?: "any" | "melee" | "ranged" | "this" | "unused";
  targets?: "any" | "actor" | "other" | "passed";
  near?: Select | null;
  only?: string[];
  unit?: string;
}
export type Clause = {
  deed?:
    | "boost"
    | "ready"
    | "stun"
    | "charge"
    | "drain"
    | "dispel"
    | "recall"
    | "fill"
    | "vent"
    | "realign"
    | "revive"
    | "shift"
    | "reposition"
    | "repair"
    | "cleanse"
    | "tune_up"
    | "afflict"
    | "wound"
    | "damage"
    | "slam"
    | "pull"
    | "destroy"
    | "become"
    | "replace"
    | "attack"
    | "gate"
    | "rearm"
    | "escort"
    | "reroll"
    | "intercept"
    | "evade"
    | "absorb"
    | "spare"
    | "counter"
    | "regain"
    | "draw"
    | "peek"
    | "rob"
    | "retrieve"
    | "channel"
    | "shed";
  to?: "unit" | "self" | "actor" | "other" | "one" | "all";
  whom?: Select;
  amount?: number;
  measure?: "fixed" | "action_dice" | "power_dice" | "str_dice" | "spd";
  boosts?: {
    [k: string]: number;
  };
  lasts?: "attack" | "activation" | "turn" | "round" | "next_activation";
  inflicts?: ("corrosion" | "fire" | "lock_down" | "system_failure" | "tune_up")[];
  attack?: WeaponSheet | null;
  using?: "any" | "melee" | "ranged" | "this" | "unused";
  targets?: "any" | "actor" | "other" | "passed";
  near?: Select | null;
  only?: string[];
  unit?: string;
  then?: Effect[];
  when?:
    | "charged"
    | "spike"
    | "always"
    | "action"
    | "manoeuvre"
    | "declaring"
    | "deploying"
    | "turn_start"
    | "activation_start"
    | "activation_end"
    | "advanced"
    | "moved"
    | "deployed"
    | "spiked"
    | "discarded"
    | "targeted"
    | "expiring"
    | "destroyed"
    | "damaged"
    | "attacking"
    | "rolled_attack"
    | "rolled_defence"
    | "threatened"
    | "hitting"
    | "rolled_damage"
    | "destroying"
    | "after_cypher"
    | "after_attacking"
    | "after_hitting"
    | "after_damaging"
    | "after_destroying"
    | "after_attacked"
    | "after_hit"
    | "after_missed"
    | "after_slain";
  of?: Select | null;
  needs?: (
    | "charged"
    | "uncharged"
    | "flying"
    | "securing"
    | "in_rough"
    | "deep_in_rough"
    | "active"
    | "fresh"
    | "unattacked"
    | "volleying"
    | "own_cypher"
    | "enemy_cypher"
    | "weapon"
    | "melee"
    | "ranged"
    | "fury"
    | "first_shot"
    | "unchained"
    | "aimed"
  )[];
  against?: string[];
  damage?: (
    | "ballistic"
    | "beam"
    | "blast"
    | "cold"
    | "corrosion"
    | "energy"
    | "explosion"
    | "fire"
    | "force"
    | "kinetic"
  )[];
  wielding?: string;
  cost?: "free" | "spike" | "special" | "attack" | "expire";
  may?: boolean;
  again?: boolean;
  any_side?: boolean;
  per?: "once" | "arc" | "unit";
}
export type MissionSheet = {
  name: string | null;
  name_ja: string | null;
  picture: string | null;
  objectives: [number, number][];
  turn: number;
  round: number;
  far: number;
  kill: number;
  zone: number;
  size: ("starter" | "modified_demo" | "demo" | "skirmish" | "modified_skirmish" | "full") | null;
  terrain: Feature[] | null;
  version: 1;
}
export type Feature = {
  kind: "block" | "rough" | "ladder" | "lift";
  at: number[];
  height: number;
  twin: boolean;
  turn: number;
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
  held?: string[];
  removed?: string[];
  answers?: {
    [k: string]: boolean;
  };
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
  attack?: Attack;
  gone?: {
    [k: string]: [number, number];
  };
  out_of_turn?: boolean;
}
export type Frame = {
  kind:
    | "shift"
    | "revive"
    | "reposition"
    | "offer"
    | "pick"
    | "attack"
    | "arc"
    | "card"
    | "gate"
    | "replace"
    | "absorb"
    | "step"
    | "strike"
    | "cast"
    | "dispel"
    | "finish"
    | "next_phase"
    | "next_turn";
  unit: string;
  model: string;
  seat: (0 | 1) | null;
  inches: number;
  count: number;
  rule: string;
  bearer: string;
  actor: string;
  other: string;
  item: number;
  models: string[] | null;
}
export type Attack = {
  model: string;
  weapon: string;
  card: number;
  origin: string;
  stage: string;
  target: string;
  waiting: string[];
  splashed: string[];
  strikes: number;
  parries: number;
  impact: number;
  damage: number;
  aim: string;
  attack_dice: number;
  attack_power: number;
  defence_dice: number;
  defence_power: number;
}
export type Scenery = {
  cast: {
    [k: string]: Figure;
  };
  units: {
    [k: string]: Listed;
  };
  racks: string[][];
  rules: {
    [k: string]: Message[];
  };
  cyphers: {
    [k: string]: Cypher;
  };
  width: number;
  turns_in_round: number;
  objectives: Objective[];
  mission: MissionSheet;
  stats: {
    [k: string]: {
      [k: string]: Stat;
    };
  };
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
export type Listed = {
  id: string;
  name: string;
  initials: string;
  kind: string;
  hero: boolean;
  cost: number;
  size: number;
  health: number;
  radius: number;
  height: number;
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
  arms: Arm[];
}
export type Weapon = {
  id: string;
  text: Message[];
  name: string;
  points: number;
  brief: Message[];
}
export type Rule = {
  id: string;
  text: Message[];
}
export type Arm = {
  tool: string;
  slot: number;
  mode: string;
  is_spiked: boolean;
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
export type Stat = {
  now: number;
  changes: Change[];
}
export type Change = {
  source: string;
  amount: number;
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
    [k: string]: FactionCard;
  };
  sizes: {
    [k: string]: Limits;
  };
  missions: {
    [k: string]: MissionSheet;
  };
  tables: string[];
}
export type Profile = {
  id: string;
  name: string;
  initials: string;
  kind: string;
  hero: boolean;
  cost: number;
  size: number;
  health: number;
  radius: number;
  height: number;
  weapon_points: number;
  hardpoints: number;
  stats: {
    [k: string]: number;
  };
  weapons: Weapon[];
  abilities: Rule[];
  unenforced: string[];
}
export type FactionCard = {
  published: boolean;
  recruits: {
    [k: string]: Recruit;
  };
  cadres: {
    [k: string]: Cadre;
  };
  mantlet: string;
  cyphers: string[];
  signature: string[];
  ready_made: {
    [k: string]: Force;
  };
}
export type Recruit = {
  cortexes: string[];
  mounts: {
    [k: string]: ToldMount;
  };
  joins: string[];
  is_champion: boolean;
  is_wild_card: boolean;
}
export type ToldMount = {
  weapons: string[];
  count: number;
}
export type Cadre = {
  units: string[];
  champion: string;
}
export type Limits = {
  units: number;
  heroes: number;
  width: number;
}
export type Facts = {
  seat?: number;
  round?: number;
  turn?: number;
  edge?: number;
  secondary?: string;
  actor?: string;
  actor_id?: string;
  actor_name?: string;
  target?: string;
  target_id?: string;
  target_name?: string;
  weapon_id?: string;
  weapon_name?: string;
  attack?: number;
  attack_dice?: number[][];
  defence?: number;
  defence_dice?: number[][];
  cover?: number;
  strikes?: number;
  dice?: number[][];
  arm?: number;
  amount?: number;
  condition?: string;
  effect?: string;
  cypher?: string;
  cyphers?: string[];
  count?: number;
  points?: number;
  cause?: string;
  at?: [number, number];
  to?: [number, number];
  path?: [number, number][];
  line?: [number, number][];
}
export type Hints = {
  verb: string;
  at?: [number, number];
  point?: string;
  unit?: string;
  model?: string;
  target?: string;
  card?: string;
  weapon?: string;
  spike?: string;
  arc?: number;
  attachments?: string[];
  near?: string[];
  reach?: number;
  shoves?: Shove[];
}
export type Shove = {
  model: string;
  kind: "slam" | "pull";
  rule: string;
  is_optional: boolean;
  chance: number;
  path: [number, number][];
  end: Base | null;
  collides: boolean;
  drop: number;
  struck: string[];
}
export type Base = {
  x: number;
  y: number;
  z: number;
  radius: number;
}
export type Handle = {
  verb: string;
  subject: string;
  reach?: number;
  is_usual?: boolean;
  end?: [number, number];
  tool?: string;
  may_bring?: string[];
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
  target?: string;
  sight?: [number, number][];
  reach?: number;
  distance?: number;
  is_spiked?: boolean;
  cover?: boolean;
  attack?: string;
  defence?: string;
  hit?: number;
  kill?: number;
  also?: string[];
  shoves?: Shove[];
  line?: Base[];
  measured?: number;
  blocker?: [number, number][];
  obstacle?: Base;
  gate?: string;
  drop?: number;
  at_objective?: boolean;
  sheltered?: string[];
  prospects?: Prospect[];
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
export type Prospect = {
  target: string;
  legal: boolean;
  hit: number;
  cover: boolean;
}
export type Draft = {
  verb: string;
  subject?: string;
  bends?: [number, number][];
  end?: [number, number] | null;
  tool?: string;
  target?: string;
  gate?: string;
  attachments?: string[];
  followers?: {
    [k: string]: [number, number];
  };
}
export type Questions = {
  odds: OddsCall;
  review: ReviewCall;
  import: ImportCall;
  mission_kit: MissionKitCall;
  review_mission: ReviewMissionCall;
  import_mission: ImportMissionCall;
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
  request: DraftForce;
}
export type Review = {
  size: "starter" | "modified_demo" | "demo" | "skirmish" | "modified_skirmish" | "full";
  slots?: [number, number];
  faults: Fault[];
  profiles: Profile[];
  cyphers: {
    [k: string]: Cypher;
  };
  matched?: Found;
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
export type Found = {
  force: Force;
  notes: Message[];
}
export type DraftForce = {
  force: GivenForce;
  size?: "starter" | "modified_demo" | "demo" | "skirmish" | "modified_skirmish" | "full";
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
export type Upload = {
  data: string;
}
export type MissionKitCall = {
  reply: MissionKit;
  request: Nothing;
}
export type MissionKit = {
  mats: Mat[];
  most_pieces: number;
  most_objectives: number;
  objective_radius: number;
  thinnest: number;
  zones: [number, number];
}
export type Mat = {
  width: number;
  sizes: ("starter" | "modified_demo" | "demo" | "skirmish" | "modified_skirmish" | "full")[];
  examples: Example[];
}
export type Example = {
  names: string[];
  mission: MissionSheet;
}
export type Nothing = {}
export type ReviewMissionCall = {
  reply: MissionReview;
  request: DraftMission;
}
export type MissionReview = {
  faults: Fault[];
  cautions: Fault[];
}
export type DraftMission = {
  mission: GivenMissionSheet;
}
export type GivenMissionSheet = {
  name?: string | null;
  name_ja?: string | null;
  picture?: string | null;
  objectives: [number, number][];
  turn?: number;
  round?: number;
  far?: number;
  kill?: number;
  zone?: number;
  size?: ("starter" | "modified_demo" | "demo" | "skirmish" | "modified_skirmish" | "full") | null;
  terrain?: GivenFeature[] | null;
  version?: 1;
}
export type GivenFeature = {
  kind: "block" | "rough" | "ladder" | "lift";
  at: number[];
  height?: number;
  twin?: boolean;
  turn?: number;
}
export type ImportMissionCall = {
  reply: MissionSheet;
  request: Upload;
}
export type Shelves = {
  force: Force;
  mission: MissionSheet;
}
export type Options = {
  size?: "starter" | "modified_demo" | "demo" | "skirmish" | "modified_skirmish" | "full";
  forces?: (string | Force | Saved)[];
  mission?: string | MissionSheet | Saved;
  table?: string;
  rounds?: 2 | 3;
  mercy?: boolean | null;
  secondaries?: boolean;
}
export type Saved = {
  $shelf: string;
  name: string;
}
