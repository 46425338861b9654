/** What the player has touched so far, and the order that it is becoming. */
import { useState } from "preact/hooks";
import { type Offer as AnyOffer, usePicking, useVerdicts } from "../../../tabletop/planning";
import type { Point } from "../../../tabletop/shapes";
import type { Shapes } from "../types";
import { type Picked, pickedBy } from "./picking";
import type { Props } from "./view";

export type Offer = AnyOffer<Shapes>;

export function useOrders(props: Props) {
  const { screen, act, touching } = props;
  const { view, scenery, choices } = screen;
  const { offers, handles, picked, pick } = usePicking(props, pickedBy);
  const [pointed, pointAt] = useState<Offer[]>([]);

  const actors = handles.flatMap(({ subject }) => subject || []);
  const chosen = picked.chosen ?? actors[0];
  const own = offers.filter(({ by }) => by === chosen);
  const state = chosen ? view.ats[chosen] : undefined;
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

  function touch(label: string) {
    const resolution = offers.find(({ choice }) => `${choice.routes[0]}` === `at:${label}`);
    const only = resolution ?? attacksOn(label)[0];
    if (only?.choice.routes[0]?.at(-1) === `at:${label}`) act(only.choice.action);
    else if (only) set({ target: label, gear: undefined });
    else if (actors.includes(label)) choose(label);
    else miss(`at:${label}`);
  }

  return {
    ...judged,
    ...{ picked, offers, handles, own, actors, chosen, state, ways, way, pose },
    ...{ set, choose, touch, miss, attacksOn, pointAt },
    sheet: chosen ? scenery.sheets[chosen] : undefined,
    refusal: judged.verdict?.refusal ?? judged.failure,
    /** The attacks under the pointer, or else those on the target that was touched. */
    shown: [
      pointed.filter(({ choice }) => choices.includes(choice)),
      picked.target ? attacksOn(picked.target) : [],
    ].find((some) => some.length),
    target: picked.target,
    isPlanned: Boolean(end),
    isLit: (label: string) =>
      actors.includes(label) || attacksOn(label).length > 0 || touching.next.has(`at:${label}`),
    placeAt: (end: Point) => (way ? set({ end }) : miss("desk")),
    drag: (label: string, end: Point) =>
      label === chosen ? set({ end }) : pick({ chosen: label, gait: picked.gait, end }),
    bend: (bends: Point[]) => set({ bends }),
    cancel: () => choose(chosen),
  };
}

export type Orders = ReturnType<typeof useOrders>;
export type Parts = Props & { orders: Orders };
