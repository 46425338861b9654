/** Models that are out of the picture wait along its edge, side by side. All is in pixels. */
import { type Box, overlap } from "./labelling";
import { clamped, type Point } from "./shapes";

const FARTHEST_STEP = 6;

export const isInside = ([x, y]: Point, [width, height]: Point) =>
  x >= 0 && y >= 0 && x <= width && y <= height;

/** For each box, a place at the edge as near to its own as is free. The first choose first. */
export function docked(boxes: Box[], picture: Point): Box[] {
  const taken: Box[] = [];
  for (const { middle, size } of boxes) {
    const kept = (at: Point) =>
      at.map((value, axis) => {
        const half = (size[axis] ?? 0) / 2;
        return clamped(value, half, (picture[axis] ?? 0) - half);
      }) as Point;
    const [x, y] = kept(middle);
    const isAtSide = Math.abs(middle[0] - x) > Math.abs(middle[1] - y);
    const steps = Array.from({ length: FARTHEST_STEP }, (_, index) => [index + 1, -index - 1]);
    const places = [0, ...steps.flat()].map(
      (step): Box => ({
        middle: kept(isAtSide ? [x, y + step * size[1]] : [x + step * size[0], y]),
        size,
      }),
    );
    const free = places.find((place) => taken.every((other) => !overlap(place, other)));
    taken.push(free ?? { middle: [x, y], size });
  }
  return taken;
}
