import { expect, test } from "vitest";
import { pickedBy } from "./picking";

test("a posed route picks what a player would have picked by touching it", () => {
  const walk = ["at:a1", "gait:walk", "pose:prone", "point:0,4.5"];
  expect(pickedBy(walk)).toEqual({ chosen: "a1", gait: "walk", pose: "prone", end: [0, 45] });
  expect(pickedBy(["at:a1", "at:b2"])).toEqual({ chosen: "a1", target: "b2" });
  expect(pickedBy(["at:a1", "gear:a1.0"])).toEqual({ chosen: "a1", gear: 0 });
});
