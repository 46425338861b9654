import { expect, test } from "vitest";
import { looksIn } from "./looks";
import { LANGUAGES, loadWords, makeWords } from "./words";

await Promise.all(LANGUAGES.map(loadWords));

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

test("an entry of a pack goes by its own name, its built-in one, or its id", () => {
  const pieces = { leaper: { name: "Ox Cart" }, pawn: { name_ja: "足軽" }, war_camel: {} };
  const names = (language: "en" | "ja") =>
    Object.keys(pieces).map((id) =>
      makeWords(language, "saihai", looksIn({ pieces }))(`name-${id}`),
    );
  expect(names("en")).toEqual(["Ox Cart", "Pawn", "War Camel"]);
  expect(names("ja")).toEqual(["Ox Cart", "足軽", "War Camel"]);
});
