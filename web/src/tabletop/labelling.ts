/** Finds each label a place in the picture where it covers no other. All is in pixels. */
import { clamped, type Point } from "./shapes";

/** A label of this rank is worth a leader line from some way off, and covering a model. */
export const VITAL = 3;
/** One of this rank may cover a model if it has no other place. Lower ones are left out. */
export const USUAL = 2;

const GAP = 1;
const FARTHEST_STEP = 8;
const WAYS: Point[] = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

export interface Box {
  middle: Point;
  size: Point;
}

export interface Wish {
  /** What it is about. A label for something of no size lies on it if it can. */
  subject: Box;
  size: Point;
  rank: number;
  isBelow?: boolean;
}

export const overlap = (a: Box, b: Box) =>
  Math.abs(a.middle[0] - b.middle[0]) < (a.size[0] + b.size[0]) / 2 &&
  Math.abs(a.middle[1] - b.middle[1]) < (a.size[1] + b.size[1]) / 2;

/** The places `step` labels' heights away from the subject, the best first. */
function placesFor({ subject, size, isBelow }: Wish, step: number, picture: Point): Box[] {
  const ways: Point[] = step || subject.size[0] ? WAYS : [[0, 0], ...WAYS];
  return ways.map(([x, y]) => {
    const on = (axis: 0 | 1, sign: number) => {
      const away = (subject.size[axis] + size[axis]) / 2 + GAP + step * size[1];
      const half = size[axis] / 2;
      return clamped(subject.middle[axis] + sign * away, half, picture[axis] - half);
    };
    return { middle: [on(0, x), on(1, isBelow ? -y : y)], size };
  });
}

/** Those of the highest rank choose first. One whose subject is out of the picture is left out. */
export function placeLabels<Label extends Wish>(wishes: Label[], models: Box[], picture: Point) {
  const whole: Box = { middle: [picture[0] / 2, picture[1] / 2], size: picture };
  const placed: { wish: Label; box: Box; isAfar: boolean }[] = [];
  const isFree = (box: Box) => placed.every((other) => !overlap(box, other.box));
  const isClear = (box: Box) => isFree(box) && models.every((model) => !overlap(box, model));

  for (const wish of wishes.toSorted((a, b) => b.rank - a.rank)) {
    if (!overlap(wish.subject, whole)) continue;
    const steps = wish.rank >= VITAL ? FARTHEST_STEP : wish.rank === USUAL ? 1 : 0;
    const places = Array.from({ length: steps + 1 }, (_, step) =>
      placesFor(wish, step, picture).map((box) => ({ box, step })),
    ).flat();
    const found =
      places.find(({ box, step }) => step <= 1 && isClear(box)) ??
      places.find(({ box }) => wish.rank >= USUAL && isFree(box));
    if (found) placed.push({ wish, box: found.box, isAfar: found.step > 0 });
  }
  return placed;
}
