import { expect, test } from "vitest";
import { percent } from "./percent";

test("only the impossible reads 0%, and only the certain 100%", () => {
  const chances = [0, 0.001, 0.5, 0.999, 1];
  expect(chances.map((chance) => percent(chance))).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
  expect([percent(0.0001, 1), percent(1 / 3, 1)]).toEqual(["<0.1%", "33.3%"]);
});
