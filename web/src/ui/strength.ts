import type { Words } from "./words";

/** An even match's strength runs through these, from 1 to 4. */
export const LEVELS = ["novice", "veteran", "elite", "master"] as const;

/** What a message needs to tell of a strength: its `figure`, and its place among the levels. */
export function strengthTold(t: Words, strength: number) {
  const inTenths = Math.round(strength * 10);
  const [whole, tenths] = [Math.floor(inTenths / 10), inTenths % 10];
  const [below, above = below] = LEVELS.slice(whole - 1).map((level) => t(`player-${level}`));
  const place = tenths === 0 ? "at" : tenths < 4 ? "above" : tenths < 7 ? "between" : "under";
  return { figure: `${whole}.${tenths}`, words: t(`strength-${place}`, { below, above }) };
}
