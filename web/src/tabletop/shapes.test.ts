import { expect, test } from "vitest";
import { nudged } from "./shapes";

test("the up arrow moves a thing away from whoever sits nearest", () => {
  expect(nudged([100, 100], [0, -1], [1, -1], 10)).toEqual([100, 110]);
  expect(nudged([100, 100], [0, -1], [-1, 1], 10)).toEqual([100, 90]);
});
