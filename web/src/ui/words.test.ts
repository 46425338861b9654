import { expect, test } from "vitest";
import { makeWords } from "./words";

test("a message follows its language's plurals", () => {
  const t = makeWords("en", undefined);
  expect(t("games-unlisted", { count: 1 })).toMatch(/^One saved game is/);
  expect(t("games-unlisted", { count: 2 })).toMatch(/^2 saved games are/);
  expect(makeWords("ja", undefined)("my-games")).toBe("対局一覧");
});

test("an argument may be another message, and a player's own name stays as it is", () => {
  const t = makeWords("en", "warchest");
  expect(t("verbatim", { text: { id: "game-title", args: {} } })).toBe("War Chest");
  expect(t("name-~Red_{Imp}")).toBe("Red {Imp}");
});
