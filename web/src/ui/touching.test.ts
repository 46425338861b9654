import { expect, test } from "vitest";
import type { Choice } from "./protocol";
import { afterTouch } from "./touching";

const choice = (action: string, route: string[], confirm = false): Choice => ({
  action,
  label: { id: action, args: {} },
  routes: [route],
  confirm,
  hints: {},
  ask: null,
});
const move = choice("move", ["coin:a", "hex:1"]);
const attack = choice("attack", ["coin:a", "hex:2"]);
const tactic = choice("tactic", ["coin:a", "hex:2"]);
const discard = choice("discard", ["coin:b"], true);
const pass = choice("pass", ["coin:c", "button:pass"], true);
const choices = [move, attack, tactic, discard, pass];
const touch = (path: string[], target: string) => afterTouch({ choices, path, menu: null }, target);

test("the end of a route plays its one action", () => {
  expect(touch([], "coin:a")).toMatchObject({ path: ["coin:a"], menu: null });
  expect(touch(["coin:a"], "hex:1")).toBe(move);
});

test("a route to several actions asks which, and a second touch closes the menu", () => {
  const menu = { target: "hex:2", choices: [attack, tactic] };
  expect(touch(["coin:a"], "hex:2")).toMatchObject({ path: ["coin:a"], menu });
  expect(afterTouch({ choices, path: ["coin:a"], menu }, "hex:2")).toMatchObject({
    path: [],
    menu: null,
  });
});

test("an action that needs confirming asks, unless it ends on a button", () => {
  expect(touch([], "coin:b")).toMatchObject({ menu: { choices: [discard] } });
  expect(touch(["coin:c"], "button:pass")).toBe(pass);
});

test("a touch off the route lets go, starts afresh or misses", () => {
  expect(touch(["coin:a"], "coin:a")).toMatchObject({ path: [] });
  expect(touch(["coin:a"], "coin:c")).toMatchObject({ path: ["coin:c"] });
  expect(touch(["coin:a"], "hex:9")).toBeNull();
});
