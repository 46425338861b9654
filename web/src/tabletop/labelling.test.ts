import { expect, test } from "vitest";
import { type Box, overlap, placeLabels, USUAL, VITAL, type Wish } from "./labelling";
import type { Point } from "./shapes";

const PICTURE: Point = [300, 300];
const base = (x: number, y: number): Box => ({ middle: [x, y], size: [20, 20] });
const wish = (subject: Box, rank = USUAL): Wish => ({ subject, rank, size: [40, 17] });
const middles = (wishes: Wish[], models: Box[] = []) =>
  placeLabels(wishes, models, PICTURE).map(({ box }) => box.middle);

test("a label stands over its model, or under it if it asks to", () => {
  const model = base(150, 150);
  expect(middles([wish(model), { ...wish(model), isBelow: true }])).toEqual([
    [150, 130.5],
    [150, 169.5],
  ]);
});

test("a label for a bare place lies on it", () => {
  expect(middles([wish({ middle: [80, 90], size: [0, 0] })])).toEqual([[80, 90]]);
});

test("it steps aside for another model, and stays inside the picture", () => {
  expect(middles([wish(base(150, 150))], [base(150, 128)])).toEqual([[150, 169.5]]);
  expect(middles([wish(base(5, 5))], [base(5, 5)])).toEqual([[20, 24.5]]);
});

test("what is out of the picture has no label", () => {
  expect(middles([wish(base(-30, 150), VITAL)])).toEqual([]);
});

test("in a crowd no two overlap, every vital one is there, and the slightest cover no model", () => {
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  for (let crowd = 0; crowd < 30; crowd++) {
    const models = Array.from({ length: 40 }, () => base(random() * 120, 100 + random() * 120));
    const wishes = models.map((model, index) => wish(model, index % 4));
    const placed = placeLabels(wishes, models, PICTURE);
    const boxes = placed.map(({ box }) => box);
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(placed.filter(({ wish }) => wish.rank === VITAL)).toHaveLength(10);
    const slight = placed.filter(({ wish }) => wish.rank < USUAL);
    expect(slight.filter(({ box }) => models.some((model) => overlap(box, model)))).toEqual([]);
  }
});
