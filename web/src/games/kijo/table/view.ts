/** The shapes that the engine sends. Lengths are in millimetres. */

import type { TableProps } from "../../../ui/game";
import type { Shapes as AnyShapes, Refusal } from "../../../ui/protocol";
import type { Point } from "../../../ui/table/shapes";
import type { Words } from "../../../ui/words";

export const GAME = "kijo";
export const CM = 10;
export const POSES = ["stand", "kneel", "prone"] as const;
export type Pose = (typeof POSES)[number];
export type Kind = "box" | "book" | "mug" | "tin" | "eraser" | "cloth" | "paper";

export interface Piece {
  kind: Kind;
  at: Point;
  size: Point;
  turn: number;
  height: number;
  cost: number;
}

export interface Desk {
  name: string;
  width: number;
  depth: number;
  pieces: Piece[];
}

export interface Design {
  name: string;
  model: string;
  profile: string;
  items: string[];
}

export interface Weapon {
  fire: "none" | "direct" | "spread" | "blast" | "smoke";
  effective: number;
  maximum: number;
  radius: number;
  reach: number;
  power: number;
  counters: boolean;
}

export interface Item {
  weapons: Record<string, Weapon>;
  rounds: number;
  magazines: number;
  hp: number;
  armour: number;
  walk: number;
  dash: number;
}

export interface Numbers {
  hp: number;
  armour: number;
  walk: number;
  dash: number;
  zone: number;
  fists: number;
}

export interface Catalogue {
  profiles: Record<string, Numbers & { kit: number }>;
  items: Record<string, Item>;
  designs: Record<string, Design>;
  fields: Record<string, Desk>;
  most: Record<"sides" | "players" | "ats" | "items" | "pieces", number>;
}

export interface Gear {
  item: string;
  rounds: number;
  magazines: number;
  hp: number;
}

export interface At {
  at: Point | null;
  pose: Pose;
  hp: number;
  gear: Gear[];
  held: number;
  foes: string[];
  dashed: boolean;
  readying: boolean;
  done: boolean;
}

export interface Sheet extends Numbers {
  seat: number;
  side: number;
  design: Design;
  reach: number;
  burdened: boolean;
}

export interface Attack {
  by: string;
  target: string | null;
  at: Point | null;
}

export interface View {
  field: Desk;
  players: { side: number; leader: boolean }[];
  turns: number;
  defender: number | null;
  turn: number;
  step: "deploy" | "move" | "aim" | "fire" | "close" | "strike" | "break";
  order: number[];
  side: number;
  modifiers: number[];
  tallies: number[];
  standing: string[];
  ats: Record<string, At>;
  smoke: Point[];
  dropped: { at: Point; gear: Gear }[];
  pending: {
    declared: Attack[];
    attack: Attack | null;
    reaction: { by: string } | null;
  } | null;
}

export interface Scenery {
  /** The line of each declared attack, by its maker. */
  lines: Record<string, Point[]>;
  next_modifiers: number[];
  radius: number;
  smoke: number;
  dodge: number;
  items: Record<string, Item>;
  strips: [number, number, number, number][];
  sheets: Record<string, Sheet>;
}

export interface Odds {
  on: string;
  need: number;
  lands: number;
  kill: number;
}

/** A choice's hints. */
export interface Hints {
  verb: string;
  by?: string;
  target?: string;
  index?: number;
  at?: Point | null;
  pose?: Pose;
  odds?: Odds[];
  modifiers?: string[];
  range?: number;
  line?: Point[];
  among?: number;
  blast?: number;
  wedge?: [Point, Point];
  swing?: string;
}

export interface Verdict {
  action: string;
  path: Point[];
  cost?: number;
  foes?: string[];
  shots?: Odds[];
  refusal: Refusal | null;
}

export type Props = TableProps<Shapes>;

export const cm = (length: number) => length / CM;
export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);
export const nameOf = (t: Words, { name, model, profile }: Design) =>
  name || t(`name-${model || profile}`);

export interface Shapes extends AnyShapes {
  view: View;
  scenery: Scenery;
  preview: { request: object; reply: Verdict };
}
