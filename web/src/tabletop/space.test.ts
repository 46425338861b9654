import { expect, test } from "vitest";
import { circle, rectangle } from "./shapes";
import {
  clipped,
  draped,
  hull,
  isHidden,
  levelAt,
  placeUnder,
  towards,
  type Vector,
} from "./space";

const tower = { corners: rectangle(100, 100, 200, 200), height: 80 };
// Its corners run the other way round.
const slab = { corners: rectangle(150, 50, 300, 150).reverse(), height: 20 };
const EYE: Vector = [120, -300, 400];
const pointedAt = (at: Vector) =>
  placeUnder([tower, slab], { from: EYE, way: towards(EYE, at) }, 10)?.map(Math.round);

test("the ground is the highest roof over a point", () => {
  const levels = [50, 120, 170, 250].map((x) => levelAt([slab, tower], [x, 120]));
  expect(levels).toEqual([0, 80, 80, 20]);
});

test("a finger on a roof means the roof, and not the floor behind it", () => {
  expect(pointedAt([120, 160, 80])).toEqual([120, 160]);
  expect(pointedAt([40, 160, 0])).toEqual([40, 160]);
});

test("a finger on a wall means its foot or its roof, with room for a base", () => {
  expect(pointedAt([120, 100, 20])).toEqual([120, 90]);
  expect(pointedAt([120, 100, 60])).toEqual([120, 110]);
});

test("the sky is no place", () => {
  expect(pointedAt([120, 160, 500])).toBeUndefined();
});

test("what is just behind a tower is hidden, and its own roof is not", () => {
  expect(isHidden([tower], EYE, [150, 220, 0])).toBe(true);
  expect(isHidden([tower], EYE, [150, 190, 80])).toBe(false);
});

test("a path climbs a wall where it meets it", () => {
  const path = draped(
    [tower],
    [
      [0, 180],
      [400, 180],
    ],
  );
  expect(path.map(([x, , z]) => `${x} ${z}`).join()).toBe("0 0,100 0,100 80,200 80,200 0,400 0");
});

test("an area lies on a roof only as far as the roof goes", () => {
  const onRoof = clipped(slab.corners, tower.corners);
  expect(hull(onRoof)).toEqual(rectangle(150, 100, 200, 150));
  expect(clipped(circle([500, 500], 50), tower.corners)).toEqual([]);
});
