/** A mission as the table editor holds it: objectives among the pieces, from the table's corner. */
import type { Palette, Piece, Sheet } from "../../../tabletop/editor/laying-out";
import type { Point } from "../../../tabletop/shapes";
import { INCH } from "../table/view";
import type { Feature, MissionKit, MissionSheet } from "../types";

export interface Part extends Piece {
  kind: Feature["kind"] | "objective";
  height: number;
}
export type Board = Sheet<Part> & { terms: Omit<MissionSheet, "objectives" | "terrain"> };

const MARKER: Point = [0, 0];
export const isObjective = ({ kind }: Part) => kind === "objective";
const isMarker = ({ kind }: Part) => kind !== "block" && kind !== "rough";

export const paletteOf = (kit: MissionKit): Palette<Part> => ({
  stock: {
    block: { kind: "block", size: [4 * INCH, 4 * INCH], height: 3 * INCH },
    obstacle: { kind: "block", size: [4 * INCH, INCH / 2], height: 0.75 * INCH },
    rough: { kind: "rough", size: [4 * INCH, 3 * INCH], height: 0 },
    ladder: { kind: "ladder", size: MARKER, height: 0 },
    lift: { kind: "lift", size: MARKER, height: 0 },
    objective: { kind: "objective", size: MARKER, height: 0 },
  },
  unit: INCH,
  grid: INCH / 4,
  smallest: kit.thinnest,
  nudges: [INCH / 4, INCH],
  isMarker,
  hasRoom: (parts, another) =>
    parts.filter((part) => isObjective(part) === isObjective(another)).length <
    (isObjective(another) ? kit.most_objectives : kit.most_pieces),
});

/** From a mission whose every piece is written down. Its ladders take the height of their walls. */
export function boardOf({ objectives, terrain, ...terms }: MissionSheet, width: number): Board {
  const length = (inches: number) => Math.round(inches * INCH);
  const partOf = (kind: Part["kind"], box: number[], height = 0, turn = 0): Part => {
    const [left = 0, near = 0, right = left, far = near] = box.map(length);
    const at: Point = [(width + left + right) / 2, (width + near + far) / 2];
    const part: Part = { kind, at, size: MARKER, height: 0, turn: 0 };
    const size: Point = [Math.abs(right - left), Math.abs(far - near)];
    return isMarker(part) ? part : { ...part, size, height: length(height), turn };
  };
  const pieces = [
    ...(terrain ?? []).map(({ kind, at, height, turn }) => partOf(kind, at, height, turn)),
    ...objectives.map((at) => partOf("objective", at)),
  ];
  return { name: terms.name ?? terms.name_ja ?? "", width, depth: width, pieces, terms };
}

export function missionOf({ name, width, pieces, terms }: Board): MissionSheet {
  const corner = ({ at, size }: Part, sign: number) =>
    ([0, 1] as const).map(
      (axis) => Math.round(at[axis] + (sign * size[axis] - width) / 2) / INCH + 0,
    ) as Point;
  const terrain = pieces.flatMap((part): Feature[] => {
    const { kind, turn } = part;
    const at = isMarker(part) ? corner(part, 0) : [...corner(part, -1), ...corner(part, 1)];
    return kind === "objective"
      ? []
      : [{ kind, at, height: part.height / INCH, twin: false, turn }];
  });
  const objectives = pieces.filter(isObjective).map((part) => corner(part, 0));
  // The editor has one name, so a second goes stale when that is changed.
  const name_ja = name === terms.name ? terms.name_ja : null;
  return { ...terms, name: name || null, name_ja, objectives, terrain };
}

/** The index of the piece at a place in the mission, such as `terrain[2].at`. */
export function pieceAt({ pieces }: Board, place: string): number | undefined {
  const [, list, index] = place.match(/^(terrain|objectives)\[(\d+)\]/) ?? [];
  const listed = [...pieces.entries()].filter(([, it]) => isObjective(it) === (list !== "terrain"));
  return listed[Number(index)]?.[0];
}

/** The same pieces round the middle of a table of another width. */
export function onTableOf(board: Board, width: number): Board {
  const shift = (width - board.width) / 2;
  const moved = (part: Part): Part => ({ ...part, at: [part.at[0] + shift, part.at[1] + shift] });
  return { ...board, width, depth: width, pieces: board.pieces.map(moved) };
}

/** Sides deploy in the south and north, so a quarter turn gives them the other two edges. */
export const quarterTurned = ({ pieces, width }: Board): Part[] =>
  pieces.map(({ at, size, ...part }) => ({
    ...part,
    at: [width - at[1], at[0]],
    size: [size[1], size[0]],
  }));
