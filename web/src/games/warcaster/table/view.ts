/** Lengths are in hundredths of an inch. */

import type { Disc } from "../../../tabletop/shapes";
import type { TableProps } from "../../../ui/game";
import type { Message } from "../../../ui/protocol";
import type { Words } from "../../../ui/words";
import type { MissionSheet, Shapes, View } from "../types";

export const INCH = 100;
/** How many inches from its edge a side deploys, unless the mission says otherwise. */
export const USUAL_ZONE = 5;

export type Props = TableProps<Shapes>;

export const homeOf = (model: string) => model.replace(/\..*/, "");
export const inches = (length: number) => String(Math.ceil(length - 1e-6) / INCH);
export const nameOf = (t: Words, { id, name }: { id: string; name?: string }) =>
  name || (id === "custom" ? "" : t(`name-${id}`));
export const textOf = (t: Words, text: Message[]) =>
  text.map(({ id, args }) => t(id, args)).join(t("list-separator"));

/** A block that can be stepped over is called an obstacle. */
export const sortOf = ({ kind, height }: { kind: string; height: number }) =>
  kind === "block" && height <= INCH ? "obstacle" : kind;

/** The unit that a model is now part of. */
export const unitOf = (view: View, model: string) =>
  Object.keys(view.units).find((unit) =>
    view.units[unit]?.attachments.some((it) => homeOf(it) === homeOf(model)),
  ) ?? homeOf(model);

export const membersOf = (view: View, unit: string) =>
  Object.keys(view.models).filter((model) => unitOf(view, model) === unit);

/** A side's units that are waiting to be deployed. */
export const reserveOf = ({ view, scenery }: Props["screen"], side: number) =>
  Object.entries(scenery.units).filter(
    ([label, { seat, kind, stats }]) =>
      seat === side &&
      kind !== "gate" &&
      !stats.fleeting &&
      !view.units[unitOf(view, label)] &&
      !view.lost.includes(label),
  );

export function discOf({ view, scenery }: Props["screen"], model: string): Disc | undefined {
  const [at, radius] = [view.models[model]?.at, scenery.units[homeOf(model)]?.radius];
  return at && radius ? { x: at[0], y: at[1], radius } : undefined;
}

export function missionText(t: Words, mission: MissionSheet) {
  const extras = (["far", "kill"] as const).filter((extra) => mission[extra]);
  const parts = ["text", ...extras, ...(mission.zone === USUAL_ZONE ? [] : ["zone"])];
  return parts.map((part) => t(`mission-${part}`, mission)).join(" ");
}

/** The id of the ability or cypher that a rule's key belongs to. */
export const ruleOf = (key: string) => key.replace(/.*:/, "").replace(/\/.*/, "");

/** The text of an ability or cypher in play. */
export const ruleText = ({ rules, cyphers }: Props["screen"]["scenery"], id: string) =>
  rules[id] ?? cyphers[id]?.text ?? [];
