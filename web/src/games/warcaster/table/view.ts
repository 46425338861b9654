/** The shapes that games/warcaster sends. Lengths are in hundredths of an inch. */

import type { TableProps } from "../../../ui/game";
import type { Shapes as AnyShapes, Message, Refusal } from "../../../ui/protocol";
import type { Disc, Point } from "../../../ui/table/shapes";
import type { Words } from "../../../ui/words";

export const INCH = 100;
export type Size = "skirmish" | "full";

export interface UnitState {
  arc: number;
  token: boolean;
  boons: string[];
  attachments: string[];
}
export interface ModelState {
  at: Point;
  damage: number;
  conditions: string[];
}

export interface Piece {
  kind: "block" | "rough" | "ladder" | "lift";
  corners: Point[];
  height: number;
}
export interface Objective extends Disc {
  holder: number | null;
}

export interface View {
  phase: string;
  turn: number;
  rounds: number;
  south: number;
  mission: string;
  terrain: Piece[];
  sides: {
    well: number;
    score: number;
    secondary: string;
    hand: (string | null)[];
    discards: string[];
  }[];
  units: Record<string, UnitState>;
  models: Record<string, ModelState>;
  lost: string[];
  marks: string[];
  pending: {
    active: string | null;
    used: Record<string, number[]>;
    frames: { kind: string; unit: string; inches: number }[];
  } | null;
}

export interface Rule {
  id: string;
  name?: string;
  text: Message[];
}
export interface Weapon extends Rule {
  points: number;
}

export interface Profile {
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
  stats: Record<string, number>;
  weapons: Weapon[];
  abilities: Rule[];
  unenforced: string[];
}

export interface Listed extends Profile {
  seat: number;
  models: string[];
  weapon_names: string[];
}
export interface Cypher {
  school: string;
  is_attack: boolean;
  text: Message[];
}
export type Mission = { turn: number; round: number; far: number; kill: number };

export interface Scenery {
  width: number;
  turns_in_round: number;
  objectives: Objective[];
  mission: Mission;
  units: Record<string, Listed>;
  racks: string[][];
  cyphers: Record<string, Cypher>;
}

/** The engine's judgement of an action that has not been played. */
export interface Verdict {
  action: string;
  legal: boolean;
  refusal?: Refusal;
  line?: [Disc, Disc];
  measured?: number;
  blocker?: Point[];
  obstacle?: Disc;
  spots?: (Disc & { model: string })[];
  path?: Point[];
  cost?: number;
  allowance?: number;
  drop?: number;
  at_objective?: boolean;
  /** The models that would have cover from the nearest enemy. */
  sheltered?: string[];
  /** The attacks that could follow a move. */
  prospects?: Verdict[];
  target?: string;
  /** The line by which the target is seen. */
  sight?: Point[];
  reach?: number;
  distance?: number;
  cover?: boolean;
  attack?: string;
  defence?: string;
  hit?: number;
  kill?: number;
  also?: string[];
}

export interface Hints {
  verb: string;
  unit?: string;
  model?: string;
  card?: string;
  spike?: string;
  weapon?: string;
  target?: string;
  near?: string[];
  reach?: number;
  at?: Point;
  arc?: number;
  allowance?: number;
}

export interface Entry {
  unit?: string;
  cortex?: string;
  weapons?: string[];
  own?: { name: string; base: number; health: number } | null;
}
export interface Force {
  name: string;
  faction: string;
  units: Entry[];
  mantlets: number;
  rack: string[];
}

export interface Catalogue {
  units: Record<string, Profile>;
  weapons: Record<string, Weapon>;
  abilities: Record<string, Rule>;
  cyphers: Record<string, Cypher>;
  factions: Record<
    string,
    { units: string[]; armoury: string[]; cortexes: string[] } & Record<Size, Force>
  >;
  missions: Record<string, Mission>;
  tables: string[];
}

export type Props = TableProps<Shapes>;

export const homeOf = (model: string) => model.replace(/\..*/, "");
export const inches = (length: number) => String(Math.ceil(length - 1e-6) / INCH);
export const nameOf = (t: Words, { id, name }: { id: string; name?: string }) =>
  id === "custom" ? (name ?? "") : t(`name-${id}`);
export const textOf = (t: Words, text: Message[]) =>
  text.map(({ id, args }) => t(id, args)).join(t("list-separator"));

/** The unit that a model is now part of. */
export const unitOf = (view: View, model: string) =>
  Object.keys(view.units).find((unit) => view.units[unit]?.attachments.includes(model)) ??
  homeOf(model);

export const membersOf = (view: View, unit: string) =>
  Object.keys(view.models).filter((model) => unitOf(view, model) === unit);

export function discOf({ view, scenery }: Props["screen"], model: string): Disc | undefined {
  const [at, radius] = [view.models[model]?.at, scenery.units[homeOf(model)]?.radius];
  return at && radius ? { x: at[0], y: at[1], radius } : undefined;
}

export function missionText(t: Words, mission: Mission) {
  const parts = ["text", ...(["far", "kill"] as const).filter((extra) => mission[extra])];
  return parts.map((part) => t(`mission-${part}`, mission)).join(" ");
}

export interface Shapes extends AnyShapes {
  view: View;
  scenery: Scenery;
  preview: { request: object; reply: Verdict[] };
}
