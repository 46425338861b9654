/** What the player has touched so far, and the order that it is becoming. */
import { useState } from "preact/hooks";
import { type Offer as AnyOffer, usePicking, useVerdicts } from "../../../tabletop/planning";
import { apart, type Point } from "../../../tabletop/shapes";
import type { Shapes } from "../types";
import { type Picked, pickedBy } from "./picking";
import { CM, type Props } from "./view";

export type Offer = AnyOffer<Shapes>;

const FINGER = 7 * CM;
const AIMING = ["aim", "close"];

export function useOrders(props: Props) {
  const { screen, act, touching } = props;
  const { view, scenery, choices } = screen;
  const { offers, handles, picked, pick } = usePicking(props, pickedBy);
  const [pointed, pointAt] = useState<Offer[]>([]);

  const actors = handles.flatMap(({ subject }) => subject || []);
  const chosen = picked.chosen ?? actors[0];
  const own = offers.filter(({ by }) => by === chosen);
  const state = chosen ? view.ats[chosen] : undefined;
  const sheet = chosen ? scenery.sheets[chosen] : undefined;
  const ways = handles.filter(({ verb, subject }) => verb && subject === chosen);
  const way = ways.find(({ verb }) => verb === picked.gait) ?? ways[0];
  const { bends, end } = picked;
  // An AT that stays where it is keeps its pose.
  const pose = picked.pose ?? (end || !state?.at ? "stand" : state.pose);
  const draft = way && end && { verb: way.verb, subject: chosen, bends, end };
  const judged = useVerdicts(
    props,
    `${chosen}`,
    draft && way.takes_pose ? { ...draft, pose } : draft,
  );

  const set = (changes: Picked) => pick({ ...picked, chosen, ...changes });
  const choose = (label?: string) => pick({ chosen: label });
  const attacksOn = (label: string) => own.filter(({ target, odds }) => odds && target === label);

  /** With no order to give, the touch is the referee's. Otherwise it asks why there is none. */
  function miss(target: string) {
    if (choices.length) touching.explain([`at:${chosen}`, target]);
    else if (touching.next.has(target)) touching.touch(target);
  }

  const isEnemy = (label: string) => scenery.sheets[label]?.side !== sheet?.side;
  function touch(label: string) {
    const resolution = offers.find(({ verb, by }) => verb === "resolve" && by === label);
    if (resolution) act(resolution.choice.action);
    else if (label === target) return;
    else if (attacksOn(label).length) pick({ chosen, target: label });
    else if (actors.includes(label)) choose(label);
    // An enemy is only read, unless it is now that targets are chosen.
    else if (!choices.length || !isEnemy(label) || AIMING.includes(view.step)) miss(`at:${label}`);
  }

  /** A finger is wider than a base, so a tap that places nothing takes the nearest lit AT. */
  function tap(at: Point) {
    const off = (label: string) => apart(view.ats[label]?.at ?? [Infinity, 0], at);
    const lit = Object.keys(view.ats).filter((label) => isLit(label) && off(label) < FINGER);
    const [nearest] = lit.sort((a, b) => off(a) - off(b));
    if (nearest) touch(nearest);
    else miss("desk");
  }
  const isLit = (label: string) =>
    actors.includes(label) || attacksOn(label).length > 0 || touching.next.has(`at:${label}`);

  // A counterattack has only one target, so it needs no choosing.
  const target = picked.target ?? own.find(({ verb }) => verb === "counter")?.target;
  const attacks = target ? attacksOn(target) : [];
  const attack = attacks.find(
    ({ choice }) => attacks.length === 1 || choice.action === picked.attack,
  );
  return {
    ...judged,
    ...{ picked, offers, handles, own, actors, chosen, state, sheet, ways, way, pose },
    ...{ target, attack, set, choose, touch, miss, isLit, attacksOn, pointAt },
    refusal: judged.verdict?.refusal ?? judged.failure,
    /** The attack in hand, or else all on the target, or else those under the pointer. */
    shown: [
      attack ? [attack] : attacks,
      pointed.filter(({ choice }) => choices.includes(choice)),
    ].find((some) => some.length),
    isPlanned: Boolean(end),
    isUnconfirmed: Boolean(end || picked.target),
    isReady: attack ? true : judged.isReady,
    confirm: () => (attack ? act(attack.choice.action) : judged.confirm()),
    placeAt: (end: Point) => (way ? set({ end, target: undefined, gear: undefined }) : tap(end)),
    drag: (label: string, end: Point) =>
      label === chosen ? set({ end }) : pick({ chosen: label, gait: picked.gait, end }),
    bend: (bends: Point[]) => set({ bends }),
    cancel: () => choose(chosen),
  };
}

export type Orders = ReturnType<typeof useOrders>;
export type Parts = Props & { orders: Orders };
