import { expect, test } from "vitest";
import { isReminderDue } from "./lasting";

const DAY_MS = 86_400_000;
const NOW = Date.UTC(2026, 0, 1);
const daysAgo = (days: number) => NOW - days * DAY_MS;

test("nothing is said until there is something to lose", () => {
  expect(isReminderDue({ saves: 19, timesPutOff: 0 }, NOW)).toBe(false);
  expect(isReminderDue({ saves: 20, timesPutOff: 0 }, NOW)).toBe(true);
});

test("a backup buys a fortnight's quiet", () => {
  const after = (days: number) =>
    isReminderDue({ saves: 500, timesPutOff: 0, backedUp: daysAgo(days) }, NOW);
  expect([after(13), after(15)]).toEqual([false, true]);
});

test("each refusal doubles the quiet", () => {
  const after = (timesPutOff: number, days: number) =>
    isReminderDue({ saves: 500, timesPutOff, putOff: daysAgo(days) }, NOW);
  expect([after(1, 13), after(1, 15), after(3, 55), after(3, 57)]).toEqual([
    false,
    true,
    false,
    true,
  ]);
});
