import { expect, test } from "vitest";
import type { Args, LogEntry } from "../../ui/protocol";
import type { Telling } from "../../ui/telling";
import { bulletin } from "./bulletin";
import { gist, lastPlay, latest } from "./chronicle";
import { picked } from "./Sentence";

const telling: Telling = {
  opens: (kind) => kind === "attack" || kind === "move",
  silent: ["hold"],
  breaks: ["turn"],
  preludes: ["draw", "pass"],
  losses: ["dies"],
  harms: ["wound"],
  gains: ["score"],
  piece: "at",
};

/** An event is written as its kind, its seat and its piece. */
function step(seat: number, ...events: string[]): LogEntry {
  const message = ([kind, whose, at]: string[]) => ({
    id: `event-${kind}`,
    args: { seat: Number(whose ?? seat), at } as Args,
  });
  return { seat, events: events.map((event) => message(event.split(" "))) };
}

const folded = (log: LogEntry[], by = telling) =>
  latest(lastPlay(log, by), 99).map((play) => gist(play, by).map(({ kind }) => kind));

function news(log: LogEntry[], viewer: number | null, sides = [0, 1, 2, 3]) {
  const items = bulletin(lastPlay(log, telling), { viewer, sides, out: [] }, telling);
  return items.toSorted((a, b) => a.rank - b.rank).map(({ told }) => `${told.kind} ${told.seat}`);
}

test("a play over several actions is one entry, which shows a death and folds the rolls", () => {
  const log = [step(0, "attack"), step(1, "hold"), step(0, "roll", "wound 1 x", "dies 1 x")];
  expect(folded(log)).toEqual([["attack", "dies"]]);
  expect(lastPlay(log, telling)?.told.map(({ kind }) => kind)).toContain("roll");
});

test("a card played in a fight is shown until the fight has a result", () => {
  const by = { ...telling, fleeting: ["card"] };
  const log = [step(0, "attack"), step(1, "card")];
  expect(folded(log, by)).toEqual([["attack", "card"]]);
  expect(folded([...log, step(0, "dies 1 x")], by)).toEqual([["attack", "dies"]]);
});

test("a whole army's steps are folded away, but never its deaths", () => {
  const by = { ...telling, shown: ["step"] };
  const times = (count: number, kind: string) => Array<string>(count).fill(kind);
  const after = (...events: string[]) => folded([step(0, "attack", ...events)], by)[0]?.slice(1);
  expect(after(...times(3, "step"))).toEqual(times(3, "step"));
  expect(after(...times(16, "step"), ...times(5, "dies"))).toEqual(times(5, "dies"));
});

test("a prelude is told until its seat's play takes it in", () => {
  const log = [step(0, "move", "turn 1", "draw 1")];
  expect(folded(log)).toEqual([["move"], ["draw"]]);
  expect(folded([...log, step(1, "move")])).toEqual([["move"], ["move"]]);
});

test("a resignation is never folded away, and real dice never head an entry", () => {
  const log = [step(0, "dice-typed", "attack"), step(1, "resign")];
  expect(folded(log)).toEqual([["attack"], ["resign"]]);
});

test("a game that says nothing of its events has an entry for each action", () => {
  expect(folded([step(0, "lead", "pull"), step(1, "answer")], {})).toEqual([["lead"], ["answer"]]);
});

test("a long log is read once, and a take-back finds the plays as they were", () => {
  let asked = 0;
  const counting: Telling = { opens: () => ++asked > 0 };
  const log = Array.from({ length: 5000 }, (_, index) => step(index % 2, "move"));
  const before = lastPlay(log, counting);
  asked = 0;
  expect(lastPlay([...log, step(0, "move")], counting)?.before).toBe(before);
  expect(lastPlay(log.slice(0, -1), counting)).toBe(before?.before);
  expect(asked).toBe(1);
});

test("the news tells of every other seat, with the viewer's own loss first", () => {
  const log = [
    step(3, "attack", "dies 0 old"),
    step(0, "move"),
    step(1, "attack", "dies 0 x"),
    step(2, "move", "score"),
    step(3, "move"),
  ];
  expect(news(log, 0)).toEqual(["dies 0", "score 2", "move 3", "move 2", "attack 1"]);
  expect(news(log, null)).toEqual(["move 3"]);
});

test("a partner's loss is bad news, and a pass made for the viewer loses none", () => {
  const log = [step(0, "move"), step(1, "attack", "dies 2 x"), step(0, "pass"), step(1, "move")];
  expect(news(log, 0, [0, 1, 0, 1])).toEqual(["dies 2", "move 1", "attack 1"]);
});

test("a name is picked out whole, once for each thing that bears it", () => {
  const things = [{ name: "Cavalry" }, { name: "Light Cavalry" }, { name: "(a)" }, { name: "it" }];
  const [cavalry, light, own] = things;
  expect(picked("Light Cavalry hits Cavalry with (a).", things)).toEqual([
    ...[light, " hits ", cavalry, " with ", own, "."],
  ]);
});

test("the viewer's own prelude is news only while there is no other", () => {
  expect(news([step(0, "draw")], 0)).toEqual(["draw 0"]);
  expect(news([step(1, "move"), step(0, "draw")], 0)).toEqual(["move 1"]);
});
