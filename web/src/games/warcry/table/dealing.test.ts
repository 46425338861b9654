import { expect, test } from "vitest";
import { abreast, stacked } from "./dealing";

const PHONE = { width: 308, height: 270 };
const DESKTOP = { width: 920, height: 350 };
const army = (battle: number, reserve: number) => ({ battle, reserve });
const grid = (rows: number, columns: number) => ({ rows, columns });

test("an empty reserve takes no row, and an empty battle line keeps one", () => {
  for (const deal of [stacked, abreast]) {
    expect(deal([army(0, 0), army(2, 1)], PHONE)[0]).toEqual({
      battle: grid(1, 1),
      reserve: grid(0, 0),
    });
  }
});

test("a long line breaks into even rows where that makes its cards larger", () => {
  const [ours, theirs] = stacked([army(8, 0), army(3, 0)], PHONE);
  expect([ours?.battle, theirs?.battle]).toEqual([grid(2, 4), grid(1, 3)]);
});

test("on a wide table an army stands in one row until it is very large", () => {
  const [usual, huge] = abreast([army(5, 2), army(14, 6)], DESKTOP);
  expect(usual).toEqual({ battle: grid(1, 5), reserve: grid(1, 2) });
  expect(huge).toEqual({ battle: grid(2, 7), reserve: grid(2, 3) });
});

test("every card has a cell, even before the table has been measured", () => {
  for (const deal of [stacked, abreast]) {
    for (const room of [PHONE, DESKTOP, { width: -40, height: -60 }]) {
      for (let cards = 1; cards <= 32; cards++) {
        const { rows = 0, columns = 0 } = deal([army(cards, 0), army(1, 1)], room)[0]?.battle ?? {};
        expect(rows * columns).toBeGreaterThanOrEqual(cards);
        expect((rows - 1) * columns).toBeLessThan(cards);
      }
    }
  }
});
