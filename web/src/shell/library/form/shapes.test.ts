import { expect, test } from "vitest";
import { habitsOf } from "./habits";
import { blank, numberIn, type Shape, stepsOf } from "./shapes";

const spell: Shape = { type: "string" };
const section = (name: string) => ({ additionalProperties: { $ref: `#/$defs/${name}` } });
const root: Shape = {
  properties: { pieces: section("Piece"), spells: section("Effect") },
  $defs: {
    Effect: { type: "object", required: ["do"], properties: { do: { enum: ["heal", "take"] } } },
    Piece: {
      type: "object",
      required: ["hp", "effects"],
      properties: {
        hp: { type: "integer", minimum: 2, maximum: 9 },
        effects: { type: "array", minItems: 1, items: { $ref: "#/$defs/Effect" } },
        spell,
      },
    },
  },
};

test("a new entry has what it must have, within its limits, and nothing else", () => {
  expect(blank(root, { $ref: "#/$defs/Piece" })).toEqual({ hp: 2, effects: [{ do: "heal" }] });
});

test("a field that names one entry of a section offers all of them", () => {
  const content = { pieces: { monk: { spell: "mend" } }, spells: { mend: {}, mine: {} } };
  expect([...(habitsOf(root, content).words.get(spell) ?? [])]).toEqual(["mend", "mine"]);
});

test("a number is read as a Japanese keyboard types it", () => {
  expect(["１２", "ー３", " 1.5 ", "", "1x"].map(numberIn)).toEqual([12, -3, 1.5, undefined, "1x"]);
});

test("a place is a path through tables and lists", () => {
  expect(stepsOf("cards.ox.abilities[0].cost")).toEqual(["cards", "ox", "abilities", "0", "cost"]);
});
