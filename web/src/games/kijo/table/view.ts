/** The shapes that the engine sends. Lengths are in millimetres. */

import type { TableProps } from "../../../ui/game";
import type { Refusal } from "../../../ui/protocol";
import type { Point } from "../../../ui/table/shapes";
import type { Words } from "../../../ui/words";
import type { At, Design, Shapes as Generated, Thing } from "../types";

export const GAME = "kijo";
export const CM = 10;
export const POSES = ["stand", "kneel", "prone"] as const;
export type Kind = Thing["kind"];
export type Pose = At["pose"];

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

export interface Shapes extends Omit<Generated, "preview"> {
  preview: { request: object; reply: Verdict };
}
