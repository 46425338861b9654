/** The shapes that games/warcaster sends. Lengths are in hundredths of an inch. */

import type { TableProps } from "../../../ui/game";
import type { Message, Refusal } from "../../../ui/protocol";
import type { Disc, Point } from "../../../ui/table/shapes";
import type { Words } from "../../../ui/words";
import type { Shapes as Generated, MissionSheet, View } from "../types";

export const INCH = 100;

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

export function missionText(t: Words, mission: MissionSheet) {
  const parts = ["text", ...(["far", "kill"] as const).filter((extra) => mission[extra])];
  return parts.map((part) => t(`mission-${part}`, mission)).join(" ");
}

export interface Shapes extends Omit<Generated, "preview"> {
  preview: { request: object; reply: Verdict[] };
}
