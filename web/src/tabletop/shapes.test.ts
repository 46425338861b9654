import { expect, test } from "vitest";
import { nudged, placesOf } from "./shapes";

test("the up arrow moves a thing away from whoever sits nearest", () => {
  expect(nudged([100, 100], [0, -1], [1, -1], 10)).toEqual([100, 110]);
  expect(nudged([100, 100], [0, -1], [-1, 1], 10)).toEqual([100, 90]);
});

test("orders that end at one place share a dot, and those that go nowhere have none", () => {
  const places = placesOf([
    { verb: "walk", at: [120, 45], point: "12,4.5" },
    { verb: "dash", at: [120, 45], point: "12,4.5" },
    { verb: "done" },
  ]);
  expect([...places]).toEqual([["12,4.5", [120, 45]]]);
});
