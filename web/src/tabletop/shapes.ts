/** Places on a measured table, in the game's own unit, with y running away from the south edge. */
import type { Hints } from "./types";

export type Point = [number, number];

export interface Disc {
  x: number;
  y: number;
  radius: number;
}

export const centreOf = ({ x, y }: Disc): Point => [x, y];
export const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const outline = (points: Point[]) => points.map(String).join(" ");

export function middleOf(points: Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** A point moved one step the way that the screen shows, however the table is turned. */
export const nudged = ([x, y]: Point, way: Point, axes: Point, step: number): Point => [
  x + way[0] * axes[0] * step,
  y + way[1] * axes[1] * step,
];

/** The places where listed orders end, each once. */
export const placesOf = (offers: Hints[]) =>
  new Map(offers.flatMap(({ at, point }) => (at && point ? [[point, at]] : [])));

/** The corners of a box, or of a shape within it, that is turned anticlockwise by degrees. */
export function cornersOf(
  { at, size, turn }: { at: Point; size: Point; turn: number },
  shape = rectangle(-1, -1, 1, 1),
): Point[] {
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  return shape.map(([across, along]) => {
    const [x, y] = [(across * size[0]) / 2, (along * size[1]) / 2];
    return [at[0] + x * cos - y * sin, at[1] + x * sin + y * cos];
  });
}

export function circle([x, y]: Point, radius: number, sides = 64): Point[] {
  const turns = Array.from({ length: sides }, (_, index) => (2 * Math.PI * index) / sides);
  return turns.map((turn) => [x + radius * Math.cos(turn), y + radius * Math.sin(turn)]);
}

export const rectangle = (left: number, near: number, right: number, far: number): Point[] => [
  [left, near],
  [right, near],
  [right, far],
  [left, far],
];

export const discAt = ([x, y]: Point, radius = 0): Disc => ({ x, y, radius });

/** Multiplies x and y to turn the table's axes into the screen's, and back. */
export const axesOf = (turned: boolean): Point => (turned ? [-1, 1] : [1, -1]);

export const clamped = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));
