/** Lengths are in millimetres. */

import type { TableProps } from "../../../ui/game";
import type { Words } from "../../../ui/words";
import type { At, Design, Scenery, Shapes, Thing } from "../types";

export const GAME = "kijo";
export const CM = 10;
export const POSES = ["stand", "kneel", "prone"] as const;
export type Kind = Thing["kind"];
export type Pose = At["pose"];

export type Props = TableProps<Shapes>;

export const cm = (length: number) => length / CM;
export const nameOf = (t: Words, { name, model, profile }: Design) =>
  name || t(`name-${model || profile}`);

/** An AT's name where its side is shown already. */
export const shortName = (t: Words, { cast }: Scenery, label: string) =>
  t("figure", { ...cast[label.toLowerCase()], side: "none" });
