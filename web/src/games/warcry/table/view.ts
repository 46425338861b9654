/** Small readings of what the rules send. */
import type { TableProps } from "../../../ui/game";
import type { Catalogue, Face, Shapes } from "../types";

export type Props = TableProps<Shapes>;
export type Faces = Catalogue["cards"];

export const PARTS = ["army", "actions"] as const;
export type Part = (typeof PARTS)[number];
export const STATS = ["strength", "tactics", "leadership", "ranged"] as const;
/** The numbers that are written as keywords. */
export const COUNTED = ["terror", "scout", "victory", "faith", "wizard"] as const;

export const seatOf = (unit: string) => (unit.startsWith("a") ? 0 : 1);
export const partOf = ({ die }: Face): Part => (die === null ? "army" : "actions");
export const isUnit = (face: Face) => partOf(face) === "army" && face.type !== "attachment";
