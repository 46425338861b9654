import { expect, test } from "vitest";
import { docked } from "./docking";
import type { Box } from "./labelling";

const at = (x: number, y: number): Box => ({ middle: [x, y], size: [20, 20] });
const middles = (...boxes: Box[]) => docked(boxes, [300, 200]).map(({ middle }) => String(middle));

test("a model waits at the nearest point of the edge", () => {
  expect(middles(at(-80, 50), at(120, 900), at(400, -70))).toEqual(["10,50", "120,190", "290,10"]);
});

test("models that lie the same way stand side by side", () => {
  expect(middles(at(100, -50), at(100, -90), at(100, -70))).toEqual(["100,10", "120,10", "80,10"]);
});
