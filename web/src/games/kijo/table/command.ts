/** What the player has touched so far, and the order that it is becoming. */
import { useState } from "preact/hooks";
import type { Choice } from "../../../ui/protocol";
import { usePreview } from "../../../ui/table/previewing";
import type { Point } from "../../../ui/table/shapes";
import { CM, cm, type Hints, type Pose, type Props, type Verdict } from "./view";

export type Offer = Hints & { choice: Choice };

interface Draft {
  chosen?: string;
  gait?: "walk" | "dash";
  pose?: Pose;
  bends?: Point[];
  end?: Point;
  /** The enemy, or the chosen AT's item, whose several uses are being shown. */
  target?: string;
  gear?: number;
}

const ATTACKS = ["fire", "strike", "counter"];
const POSED = ["deploy", "walk"];

export function useCommand({ screen, act, preview, touching }: Props) {
  const { view, scenery, choices } = screen;
  const route = touching.path.join(" ");
  const [stored, keep] = useState<{ choices: Choice[]; route: string; draft: Draft }>();
  const store = (draft: Draft) => {
    // The player takes over from a hint.
    if (route) touching.clear();
    keep({ choices, route: "", draft });
  };
  const [pointed, pointAt] = useState<Offer[]>([]);
  const draft =
    stored?.choices === choices && stored.route === route ? stored.draft : draftOf(touching.path);
  const offers = choices.map((choice) => ({ ...(choice.hints as unknown as Hints), choice }));

  const actors = actorsOf(screen, offers);
  const chosen = draft.chosen ?? actors[0];
  const own = offers.filter(({ by }) => by === chosen);
  const state = chosen ? view.ats[chosen] : undefined;
  const gait = draft.gait ?? "walk";
  // An AT that stays where it is keeps its pose.
  const pose =
    draft.pose ?? (draft.end || view.step === "deploy" ? "stand" : (state?.pose ?? "stand"));
  const verb = chosen && choices.length ? placingVerb(view.step, gait, offers, own) : undefined;
  const set = (changes: Draft) => store({ ...draft, chosen, ...changes });
  const choose = (label?: string) => store({ chosen: label });

  const points = draft.end ? [...(draft.bends ?? []), draft.end] : [];
  const words = [
    verb,
    verb !== "dodge" && chosen,
    ...points.map((point) => point.map(cm).join()),
    verb && POSED.includes(verb) && pose,
  ];
  const query = verb && draft.end ? { action: words.filter(Boolean).join(" ") } : null;
  const answer = usePreview<Verdict>(preview, `${screen.revision} ${chosen}`, query);
  const verdict = answer.result;
  const isReady = answer.isCurrent && !!verdict && !verdict.refusal;

  const attacksOn = (label: string) =>
    own.filter((offer) => offer.target === label && ATTACKS.includes(offer.verb));

  /** With no order to give, the touch is the referee's. Otherwise it asks why there is none. */
  function miss(target: string) {
    if (choices.length) touching.explain([`at:${chosen}`, target]);
    else if (touching.next.has(target)) touching.touch(target);
  }

  function touch(label: string) {
    const resolution = offers.find((offer) => offer.verb === "resolve" && offer.by === label);
    const [only] = resolution ? [resolution] : attacksOn(label);
    if (only?.choice.routes[0]?.at(-1) === `at:${label}`) act(only.choice.action);
    else if (only) set({ target: label, gear: undefined });
    else if (actors.includes(label)) choose(label);
    else miss(`at:${label}`);
  }

  return {
    ...{ draft, offers, own, actors, chosen, state, gait, pose, verb, verdict, isReady },
    ...{ set, choose, touch, miss, attacksOn, pointAt },
    sheet: chosen ? scenery.sheets[chosen] : undefined,
    refusal: verdict?.refusal ?? answer.refusal,
    /** The attacks under the pointer, or else those on the target that was touched. */
    shown: [
      pointed.filter(({ choice }) => choices.includes(choice)),
      draft.target ? attacksOn(draft.target) : [],
    ].find((some) => some.length),
    isLit: (label: string) =>
      actors.includes(label) || attacksOn(label).length > 0 || touching.next.has(`at:${label}`),
    placeAt: (end: Point) => (verb ? set({ end }) : miss("desk")),
    drag: (label: string, end: Point) =>
      label === chosen ? set({ end }) : store({ chosen: label, gait, end }),
    confirm: () => isReady && act(verdict.action),
  };
}

export type Command = ReturnType<typeof useCommand>;

/** The order that some touches have begun, where a hint or a diagram has made them. */
function draftOf(path: string[]): Draft {
  const touched = (kind: string) =>
    path.flatMap((target) => (target.startsWith(`${kind}:`) ? target.slice(kind.length + 1) : []));
  const [chosen, target] = touched("at");
  const [point] = touched("point");
  const [gear] = touched("gear");
  return {
    chosen,
    target,
    gait: touched("gait")[0] as Draft["gait"],
    pose: touched("pose")[0] as Draft["pose"],
    end: point?.split(",").map((length) => Math.round(Number(length) * CM)) as Draft["end"],
    gear: gear === undefined ? undefined : Number(gear.split(".")[1]),
  };
}

/** The ATs that can be given an order, those with a target first. */
function actorsOf({ view, scenery, choices, to_act }: Props["screen"], offers: Offer[]) {
  if (!choices.length) return [];
  if (view.pending?.reaction) return [view.pending.reaction.by];
  if (view.step === "deploy") {
    const isWaiting = (label: string) =>
      !view.ats[label]?.at && scenery.sheets[label]?.seat === to_act;
    return Object.keys(view.ats).filter(isWaiting);
  }
  const armed = offers.filter(({ verb }) => ATTACKS.includes(verb));
  // A way out of a melee may exist though none is listed.
  const engaged = Object.entries(view.step === "break" ? view.ats : {})
    .filter(([label, at]) => at.foes.length && !at.done && scenery.sheets[label]?.seat === to_act)
    .map(([label]) => label);
  return [...new Set([...[...armed, ...offers].flatMap(({ by }) => by ?? []), ...engaged])];
}

/** The order that a tap on the desk would begin. */
function placingVerb(step: string, gait: string, offers: Offer[], own: Offer[]) {
  if (offers.some(({ verb }) => verb === "dodge")) return "dodge";
  if (own.some(({ verb }) => verb === "smoke")) return "smoke";
  if (step === "move") return gait;
  return step === "deploy" || step === "break" ? step : undefined;
}
