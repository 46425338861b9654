/** The order that the player is putting together. Every verdict on it comes from the engine. */
import { useEffect, useState } from "preact/hooks";
import { type Offer, usePicking, useVerdicts } from "../../../tabletop/planning";
import { apart, type Point } from "../../../tabletop/shapes";
import type { Draft, Shapes } from "../types";
import { INCH, type Props, unitOf } from "./view";

interface Picked {
  /** A move or a placement. */
  plan?: Draft;
  /** An attack that lacks only its target. */
  aim?: Draft;
  card?: string;
  pointedAt?: string;
}

const FINGER = 1.5 * INCH;

export const moveOf = (subject: string): Draft => ({ verb: "move", subject });

export function useOrders(props: Props) {
  const { screen, act, touching } = props;
  const { view, revision } = screen;
  const { offers, handles, picked, pick } = usePicking(props, pickedBy);
  const { aim, card, pointedAt } = picked;
  const [marking, setMarking] = useState<{ model?: string; revision: number }>();
  const marked = marking?.revision === revision ? marking.model : undefined;
  const { path } = touching;
  const isActing = offers.length > 0;
  // The player takes over from a hint at once, so that the prompt does not ask for its next touch.
  useEffect(() => {
    if (path.length && isActing) pick(picked);
  }, [path.join()]);

  const movers = handles.flatMap(({ verb, subject }) => (verb === "move" ? subject : []));
  const usual = aim || card ? undefined : handles.find(({ is_usual }) => is_usual);
  const plan =
    picked.plan ?? (usual && { verb: usual.verb, subject: usual.subject, end: usual.end });
  const draft = aim ?? (plan?.end ? plan : undefined);
  const judged = useVerdicts(props, `${draft?.subject} ${draft?.tool}`, draft);
  const shots = aim ? judged.verdicts : [];
  const verdict = aim ? shots.find(({ target }) => target === pointedAt) : judged.verdict;
  const otherGates = judged.verdicts.slice(1).flatMap(({ legal, gate }) => (legal && gate) || []);

  const adjust = (changes: Partial<Draft>, base = plan) =>
    base && pick({ plan: { ...base, ...changes } });
  /** Followers that were placed by hand go back to following when their leader is moved. */
  const placeAt = (end: Point, base = plan) => adjust({ end, followers: {} }, base);
  const drag = (model: string, at: Point) =>
    model === verdict?.spots?.[0]?.model
      ? placeAt(at)
      : adjust({ followers: { ...plan?.followers, [model]: at } });

  /** What touching a model would play at once. */
  const actionOn = (label: string) =>
    offers.find((offer) =>
      aim
        ? offer.target === label && offer.model === aim.subject && toolOf(offer) === aim.tool
        : offer.verb === "pick"
          ? offer.choice.routes.some(([touched]) => touched === `model:${label}`)
          : offer.unit === unitOf(view, label) &&
            offer.card === card &&
            offer.choice.routes[0]?.at(-1)?.startsWith("model:"),
    )?.choice.action;
  const attackOn = (model: string) =>
    aim ? undefined : offers.find(({ weapon, target }) => weapon && target === model);
  const isRefereed = (model: string) => !isActing && touching.next.has(`model:${model}`);
  const isLit = (model: string) =>
    isRefereed(model) ||
    [...movers, ...otherGates].includes(model) ||
    Boolean(actionOn(model) ?? attackOn(model));

  const touch = (model: string) => {
    const [action, attack] = [actionOn(model), attackOn(model)];
    if (isRefereed(model)) touching.touch(`model:${model}`);
    else if (otherGates.includes(model)) adjust({ gate: model });
    else if (action) act(action);
    else if (movers.includes(model)) pick({ plan: moveOf(model) });
    else if (aim) pick({ ...picked, pointedAt: model });
    // The first touch of an enemy shows the odds, and the second attacks.
    else if (attack) pick({ aim: aimOf(attack), pointedAt: model });
    else if (isActing) touching.explain([...(card ? [`card:${card}`] : []), `model:${model}`]);
  };

  /** A finger is wider than a base, so a tap that places nothing takes the nearest lit model. */
  const tap = (at: Point) => {
    if (plan) return placeAt(at);
    const off = (model: string) => apart(view.models[model]?.at ?? at, at);
    const [nearest] = Object.keys(view.models).sort((a, b) => off(a) - off(b));
    if (nearest && off(nearest) < FINGER && isLit(nearest)) touch(nearest);
  };

  const asked = view.pending?.frames.at(-1)?.model ?? "";
  return {
    ...judged,
    ...{ offers, handles, plan, aim, card, movers, shots, verdict, otherGates },
    ...{ pick, adjust, placeAt, drag, isLit, tap, touch },
    /** The model that the panel, the chosen weapon or the prompt refers to. */
    marked:
      marked ??
      aim?.subject ??
      path[0]?.replace("model:", "") ??
      (isLit(asked) ? undefined : asked),
    mark: (model?: string) => setMarking({ model, revision }),
    target: pointedAt,
    shoves: verdict?.shoves ?? [],
    isPlanned: Boolean(picked.plan?.end),
    refusal: judged.failure ?? verdict?.refusal,
    pointAt: (model: string) => aim && pick({ ...picked, pointedAt: model }),
    bend: (bends: Point[]) => adjust({ bends }),
    cancel: () => pick({}),
  };
}

export type Parts = Props & { orders: ReturnType<typeof useOrders> };

const toolOf = ({ weapon, card }: Offer<Shapes>) => weapon ?? card;
const aimOf = (offer: Offer<Shapes>): Draft => ({
  verb: offer.verb,
  subject: offer.model,
  tool: toolOf(offer),
});

/** What the first listed order that begins with these touches would have the player pick. */
function pickedBy(path: string[], offers: Offer<Shapes>[]): Picked {
  const offer = offers.find(({ choice }) =>
    path.every((touched, step) => choice.routes[0]?.[step] === touched),
  );
  if (!path.length || !offer) return {};
  const { verb, model, card, target, at, arc, attachments } = offer;
  if (at) return { plan: { verb, subject: model ?? String(arc), end: at, attachments } };
  return { card, aim: target ? aimOf(offer) : undefined };
}
