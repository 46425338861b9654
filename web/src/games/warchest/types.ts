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
  options: Options;
}
export type View = {
  seat: number | null;
  game: string;
  to_act: number | null;
  outcome: Outcome | null;
  round: number;
  round_limit: number | null;
  turn: 0 | 1 | 2 | 3;
  initiative: 0 | 1 | 2 | 3;
  initiative_moved: boolean;
  control: {
    [k: string]: 0 | 1;
  };
  forts?: string[];
  decrees?: {
    [k: string]: (0 | 1)[];
  };
  offered?: string[];
  banned?: string[];
  units: {
    [k: string]: Stack;
  };
  decoys?: {
    [k: string]: 0 | 1 | 2 | 3 | null;
  };
  seats: Seat[];
  pending: Frame[];
  content?: Content;
}
export type Outcome = {
  winners: number[];
  reason: string;
}
export type Stack = {
  unit: string;
  seat: 0 | 1 | 2 | 3;
  coins: number;
  poison?: "assassin" | "saboteur";
}
export type Seat = {
  army: string[];
  hand: (string | null)[];
  bag: (string | null)[];
  face_up: string[];
  face_down: (string | null)[];
  supply: string[];
  drawn: (string | null)[];
  removed: string[];
  spied?: string[];
}
export type Frame = {
  name: string;
  seat: 0 | 1 | 2 | 3;
  unit?: string;
  at?: string[];
  victim?: 0 | 1 | 2 | 3;
  target?: string;
  effects?: number;
}
export type Content = {
  coins: {
    [k: string]: number;
  };
  units?: {
    [k: string]: Profile;
  };
}
export type Profile = {
  name: string | null;
  name_ja: string | null;
  picture: string | null;
  coins: number;
  tactic:
    | (
        | "shoot"
        | "shoot_straight"
        | "charge"
        | "lance"
        | "ride"
        | "ride_home"
        | "order_step"
        | "order_attack"
        | "both_maneuver"
        | "recruit_and_act"
        | "control_and_proclaim"
        | "bolster_friend"
        | "charge_fort"
        | "attack_twice"
        | "bombard"
        | "follow_friend"
        | "step_and_poison"
        | "poison_from_afar"
        | "infiltrate"
        | "skirmish"
      )
    | null;
  attributes: (
    | "frenzy"
    | "pushes"
    | "builds"
    | "steps_after_attack"
    | "draws_and_spends"
    | "culls"
    | "deceives_after_control"
    | "steps_after_deploy"
    | "bolsters_on_deploy"
    | "maneuvers_on_recruit"
    | "tactic_on_recruit"
    | "maneuvers_after_decree"
    | "shields_friends"
    | "loses_from_supply"
    | "deceives_when_attacked"
    | "two_stacks"
    | "deploys_beside_friends"
    | "strikes_back"
    | "repels_unbolstered"
    | "repels_bolstered"
  )[];
  restrictions: ("no_ordinary_attack" | "tactic_needs_bolster" | "tactic_needs_royal")[];
}
export type Scenery = {
  cards: {
    [k: string]: UnitCard;
  };
  fort_coins: number;
  pick_order: number[];
  locations_to_win: number;
  hexes: Hex[];
}
export type UnitCard = {
  coins: number;
  text: Sentence[];
  counters: string[];
  decoys: string[];
  builds: boolean;
}
export type Sentence = {
  id: string;
  args: {
    [k: string]: unknown;
  };
}
export type Hex = {
  q: number;
  r: number;
  name: string;
  location: boolean;
}
export type Catalogue = {
  cards: {
    [k: string]: UnitCard;
  };
  line_ups: {
    [k: string]: LineUp;
  };
  sets: {
    [k: string]: string[];
  };
  army_sizes: {
    [k: string]: number;
  };
}
export type LineUp = {
  armies: string[][];
  leader: number | null;
  ours: boolean;
}
export type Facts = {
  seat?: number;
  victim?: number;
  round?: number;
  count?: number;
  coin?: string;
  coins?: string[];
  unit?: string;
  units?: string[];
  target?: string;
  decree?: string;
  decrees?: string[];
  at?: string;
  to?: string;
  hexes?: string;
}
export type Hints = {
  attacks?: string;
}
export type PreviewCall = {
  reply: unknown;
  request: unknown;
}
export type Questions = {}
export type Shelves = {}
export type Options = {
  players?: (2 | 4) | null;
  sets?: ("base" | "nobility" | "siege" | "nightfall" | "all") | null;
  setup?: ("random" | "draft" | "elimination" | "fixed") | null;
  armies?: string | string[][] | null;
  round_limit?: number | null;
}
