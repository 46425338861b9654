import { expect, test } from "vitest";
import { placesOf } from "./planning";

test("orders that end at one place share a dot, and those that go nowhere have none", () => {
  const places = placesOf([
    { verb: "walk", at: [120, 45], point: "12,4.5" },
    { verb: "dash", at: [120, 45], point: "12,4.5" },
    { verb: "done" },
  ]);
  expect([...places]).toEqual([["12,4.5", [120, 45]]]);
});
