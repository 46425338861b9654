/** The order that the player is putting together. Every verdict on it comes from the engine. */
import { useEffect, useState } from "preact/hooks";
import { usePreview } from "../../../ui/table/previewing";
import { apart, type Point } from "../../../ui/table/shapes";
import { type Hints, homeOf, INCH, membersOf, type Props, unitOf, type Verdict } from "./view";

export interface Offer extends Hints {
  action: string;
}

/** A move or a placement. `subject` is the model, or the Arc for a gate. */
export interface Plan {
  verb: string;
  subject: string;
  bends: Point[];
  end?: Point;
  /** The gate to deploy through, where the player has picked one. */
  gate?: string;
  /** Attachments, and followers that have been put somewhere by hand. */
  followers: Record<string, Point | null>;
}

/** An attack that lacks only its target, which goes between `before` and `after`. */
export interface Aim {
  model: string;
  before: string;
  after: string;
}

interface Draft {
  plan?: Plan;
  aim?: Aim;
  card?: string;
  pointedAt?: string;
}

const FINGER = 1.5 * INCH;

const written = ([x, y]: Point) => `${x / INCH},${y / INCH}`;
export const planFor = (verb: string, subject: string, end?: Point): Plan => ({
  verb,
  subject,
  end,
  bends: [],
  followers: {},
});

export const weaponAim = (model: string, weapon = ""): Aim => ({
  model,
  before: `attack ${model} ${weapon}`,
  after: "",
});
export const furyAim = (card: string, model: string): Aim => ({
  model,
  before: `cypher ${card.toLowerCase()}`,
  after: `via ${model}`,
});
const aimedAt = ({ before, after }: Aim, target: string) => `${before} ${target} ${after}`.trim();

export function useOrders({ screen, preview, act, touching }: Props) {
  const { view, scenery, viewer, revision } = screen;
  const offers = screen.choices.map(({ action, hints }) => ({ action, ...hints }) as Offer);
  const [stored, store] = useState<Draft & { revision: number }>({ revision });
  const draft: Draft = stored.revision === revision ? stored : {};
  const set = (next: Draft) => store({ ...next, revision });
  const { aim, card, pointedAt } = draft;
  const [marking, setMarking] = useState<{ model?: string; revision: number }>();
  const marked = marking?.revision === revision ? marking.model : undefined;

  // A hint shows itself by posing the start of its route, which here becomes a draft.
  const { path } = touching;
  useEffect(() => {
    const index = screen.choices.findIndex(({ routes }) =>
      path.every((touched, step) => routes[0]?.[step] === touched),
    );
    const offer = offers[index];
    if (!path.length || !offer) return;
    set(draftOf(offer, path));
    touching.clear();
  }, [path.join()]);

  const frame = view.pending?.frames[0];
  const isActing = offers.length > 0;
  const mayMove = frame ? frame.kind === "shift" : !view.marks.includes("moved");
  const movers =
    isActing && mayMove ? membersOf(view, frame?.unit ?? view.pending?.active ?? "") : [];
  const plan = draft.plan ?? (aim ? undefined : usualPlan(offers, movers));
  const own = (label: string) => scenery.units[homeOf(label)]?.seat === viewer;
  const enemies = Object.keys(view.models).filter((model) => !own(model));
  const gates = Object.keys(view.models).filter(
    (model) => own(model) && scenery.units[model]?.kind === "gate",
  );

  /** The picked gate, then the nearest. The first that the rules allow is used. */
  const far = (gate: string) =>
    gate === plan?.gate ? -1 : apart(view.models[gate]?.at ?? [0, 0], plan?.end ?? [0, 0]);
  const ways =
    plan?.verb === "deploy" && gates.length ? gates.sort((a, b) => far(a) - far(b)) : [""];
  const spell = ({ verb, subject, bends, followers }: Plan, end: Point, gate: string) => {
    const others = Object.entries(followers).map(([model, at]) =>
      at ? `${model} ${written(at)}` : model,
    );
    const tail = [...(gate ? ["via", gate] : []), ...(others.length ? ["with", ...others] : [])];
    return [verb, subject, ...[...bends, end].map(written), ...tail].join(" ");
  };
  const actions = aim
    ? enemies.map((enemy) => aimedAt(aim, enemy))
    : plan?.end && ways.map((gate) => spell(plan, plan.end as Point, gate));
  const subject = `${revision} ${aim ? aim.before + aim.after : plan?.subject}`;
  const answer = usePreview<Verdict[]>(preview, subject, actions ? { actions, route: true } : null);
  const shots = (aim && answer.result) || [];
  const allowed = aim ? [] : (answer.result?.filter(({ legal }) => legal) ?? []);
  const verdict = aim
    ? shots.find((shot) => shot.target === pointedAt)
    : (allowed[0] ?? answer.result?.[0]);
  const otherGates = allowed
    .slice(1)
    .flatMap(({ action }) => action.match(/ via (\S+)/)?.[1] ?? []);

  /** Followers that were placed by hand go back to following when their leader is moved. */
  const placeAt = (end: Point, base = plan) => {
    if (!base) return;
    const kept = Object.keys(base.followers).filter(
      (model) => base.verb === "deploy" && homeOf(model) !== homeOf(base.subject),
    );
    set({
      plan: { ...base, end, followers: Object.fromEntries(kept.map((model) => [model, null])) },
    });
  };

  const drag = (model: string, at: Point) => {
    if (plan && model !== verdict?.spots?.[0]?.model && model !== plan.subject) {
      set({ plan: { ...plan, followers: { ...plan.followers, [model]: at } } });
    } else placeAt(at);
  };

  /** What touching a model would play at once. */
  const actionOn = (model: string) =>
    offers.find((offer) =>
      aim
        ? offer.action === aimedAt(aim, model)
        : offer.unit === unitOf(view, model) &&
          (card ? offer.card === card : ["charge", "activate"].includes(offer.verb)),
    )?.action;
  const attackOn = (model: string) =>
    aim ? undefined : offers.find(({ verb, target }) => verb === "attack" && target === model);
  const isRefereed = (model: string) => !isActing && touching.next.has(`model:${model}`);
  const isLit = (model: string) =>
    isRefereed(model) ||
    [...movers, ...otherGates].includes(model) ||
    Boolean(actionOn(model) ?? attackOn(model));

  const touch = (model: string) => {
    const [action, attack] = [actionOn(model), attackOn(model)];
    if (isRefereed(model)) touching.touch(`model:${model}`);
    else if (plan && otherGates.includes(model)) set({ plan: { ...plan, gate: model } });
    else if (action) act(action);
    else if (movers.includes(model)) set({ plan: planFor("move", model) });
    else if (aim) set({ ...draft, pointedAt: model });
    // The first touch of an enemy shows the odds, and the second attacks.
    else if (attack?.model) set({ aim: weaponAim(attack.model, attack.weapon), pointedAt: model });
    else if (isActing) touching.explain([...(card ? [`card:${card}`] : []), `model:${model}`]);
  };

  /** A finger is wider than a base, so a tap that places nothing takes the nearest lit model. */
  const tap = (at: Point) => {
    if (plan) return placeAt(at);
    const off = (model: string) => apart(view.models[model]?.at ?? at, at);
    const [nearest] = Object.keys(view.models).sort((a, b) => off(a) - off(b));
    if (nearest && off(nearest) < FINGER && isLit(nearest)) touch(nearest);
  };

  const isReady = Boolean(!aim && answer.isCurrent && verdict?.legal);
  return {
    offers,
    plan,
    aim,
    card,
    movers,
    shots,
    otherGates,
    /** The model that the panel or the chosen weapon refers to. */
    marked: marked ?? aim?.model ?? path[0]?.replace("model:", ""),
    mark: (model?: string) => setMarking({ model, revision }),
    verdict,
    isReady,
    /** Whether the player, and not the page, has put a ghost on the table. */
    isPlanned: Boolean(draft.plan?.end),
    set,
    placeAt,
    drag,
    isLit,
    tap,
    touch,
    refusal: answer.refusal ?? verdict?.refusal,
    isJudged: answer.isCurrent,
    pointAt: (model: string) => aim && set({ ...draft, pointedAt: model }),
    confirm: () => isReady && verdict && act(verdict.action),
  };
}

export type Orders = ReturnType<typeof useOrders>;
export type Parts = Props & { orders: Orders };

function draftOf(
  { verb, model = "", weapon, card, target, at, arc }: Offer,
  path: string[],
): Draft {
  if (card) return { card, aim: target ? furyAim(card, model) : undefined };
  if (weapon) return { aim: weaponAim(model, weapon) };
  const attachments = path.slice(1).flatMap((touch) => touch.match(/^reserve:(.*)/)?.[1] ?? []);
  const followers = Object.fromEntries(attachments.map((label) => [label, null]));
  return { plan: { ...planFor(verb, model || String(arc), at), followers } };
}

/** What a tap on the table means before anything has been picked. */
function usualPlan(offers: Offer[], movers: string[]): Plan | undefined {
  const first = offers.find((offer) => offer.at);
  const gates = offers.filter((offer) => offer.verb === "gate");
  if (gates.length) return planFor("gate", String(Math.min(3, gates.at(-1)?.arc ?? 1)));
  if (first?.verb === "place" && first.model) return planFor("place", first.model, first.at);
  return movers[0] ? planFor("move", first?.model ?? movers[0]) : undefined;
}
