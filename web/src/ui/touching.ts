/** Turns touches into actions, by following the routes that the engine gave each choice. */

import { useState } from "preact/hooks";
import { areAlike } from "./alike";
import { pressable } from "./pressable";
import type { Args, Choice } from "./protocol";

export interface Touching<Hints = Args> {
  /** What has been touched so far. */
  path: string[];
  /** What can be touched next, and the choices that each leads towards. */
  next: Map<string, Choice<Hints>[]>;
  /** Actions to pick between, because the last touch did not settle it. */
  menu: { target: string; choices: Choice[] } | null;
  touch: (target: string) => void;
  choose: (choice: Choice) => void;
  clear: () => void;
  /** Goes straight to some point along a route. */
  pose: (path: string[]) => void;
  /** Asks why a route leads to no action, for a table that keeps its own selection. */
  explain: (route: string[]) => void;
}

interface Progress {
  choices: Choice[];
  path: string[];
  menu: Touching["menu"];
}

export function useTouching(
  choices: Choice[],
  act: (action: string) => void,
  onMiss: (route: string[]) => void,
): Touching {
  const fresh: Progress = { choices, path: [], menu: null };
  const [stored, store] = useState(fresh);
  const { path, menu } = stored.choices === choices ? stored : fresh;

  const choose = (choice: Choice) => {
    store(fresh);
    act(choice.action);
  };

  const next = continuations(choices, path);
  const touch = (target: string) => {
    const result = afterTouch({ choices, path, menu }, target);
    if (result === null) onMiss([...path, target]);
    else if ("action" in result) choose(result);
    else store(result);
  };

  const pose = (posed: string[]) => store({ ...fresh, path: posed });
  return { path, next, menu, touch, choose, clear: () => store(fresh), pose, explain: onMiss };
}

/** The choice that a touch settles, or how far it gets, or null if it leads nowhere. */
export function afterTouch({ choices, path, menu }: Progress, target: string) {
  const at = (path: string[]): Progress => ({ choices, path, menu: null });
  if (menu?.target === target) return at([]);
  const isNext = continuations(choices, path).has(target);
  if (!isNext && path.includes(target)) return at(path.slice(0, path.indexOf(target)));
  if (!isNext && !continuations(choices, []).has(target)) return null;

  const route = isNext ? [...path, target] : [target];
  const ends = choices.filter((choice) => choice.routes.some((whole) => areAlike(whole, route)));
  const goesOn = continuations(choices, route).size > 0;
  const [only] = ends;
  if (only && ends.length === 1 && !goesOn && (!only.confirm || isButton(target))) return only;
  return {
    ...at(goesOn ? route : route.slice(0, -1)),
    menu: only ? { target, choices: ends } : null,
  };
}

/** Touches that are only for show, as in a diagram; or that mean something else, with `touch`. */
export function posed(
  choices: Choice[],
  path: string[],
  touch = (_target: string) => {},
): Touching {
  const [next, nothing] = [continuations(choices, path), () => {}];
  return {
    path,
    next,
    menu: null,
    touch,
    choose: nothing,
    clear: nothing,
    pose: nothing,
    explain: nothing,
  };
}

export const isButton = (target: string) => target.startsWith("button:");

/**
 * The attributes that make an HTML or SVG element something to touch, by pointer or by key.
 * It needs a label unless its own text says what it is.
 */
export function touchable(touching: Touching, target: string, label?: string) {
  const isLit = touching.next.has(target);
  const isChosen = touching.path.includes(target);
  return {
    ...pressable(target, label, isLit, () => touching.touch(target)),
    tabindex: isLit || isChosen ? 0 : -1,
    "aria-pressed": isChosen,
  };
}

/** As `touchable`, for what is not the player's own: until something is chosen, a touch only reads. */
export function readable(touching: Touching, target: string, label?: string) {
  const isOnlyRead = touching.path.length === 0 && !touching.next.has(target);
  return touchable(isOnlyRead ? { ...touching, touch: () => {} } : touching, target, label);
}

/** The attributes that show an element's card when it is pointed at, tapped or focused. */
export function inspectable(show: () => void) {
  return { onPointerEnter: show, onFocusIn: show };
}

function continuations(choices: Choice[], path: string[]): Map<string, Choice[]> {
  const found = new Map<string, Choice[]>();
  for (const choice of choices) {
    for (const route of choice.routes) {
      const target = route[path.length];
      if (target !== undefined && path.every((touched, index) => route[index] === touched)) {
        found.set(target, [...(found.get(target) ?? []), choice]);
      }
    }
  }
  return found;
}
