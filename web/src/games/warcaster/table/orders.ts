/** The order that the player is putting together. Every verdict on it comes from the engine. */
import { useEffect, useState } from "preact/hooks";
import { usePicking, useVerdicts } from "../../../tabletop/planning";
import { apart, type Point } from "../../../tabletop/shapes";
import type { Draft } from "../types";
import { useAiming } from "./aiming";
import { isConfirmed, type Offer, pickedBy } from "./picking";
import { INCH, type Props, unitOf } from "./view";

const FINGER = 1.5 * INCH;

export const moveOf = (subject: string): Draft => ({ verb: "move", subject });

export function useOrders(props: Props) {
  const { screen, act, touching } = props;
  const { view, revision } = screen;
  const { offers, handles, picked, pick } = usePicking(props, pickedBy);
  const { card } = picked;
  const [marking, setMarking] = useState<{ model?: string; revision: number }>();
  const marked = marking?.revision === revision ? marking.model : undefined;
  const { path } = touching;
  const isActing = offers.length > 0;
  // The player takes over from a hint at once, so that the prompt does not ask for its next touch.
  useEffect(() => {
    if (path.length && isActing) pick(picked);
  }, [path.join()]);

  const aiming = useAiming(props, offers, picked);
  const { aim, attack, target, canAttack } = aiming;
  const staged = offers.find(({ choice }) => choice.action === picked.staged);
  const movers = handles.flatMap(({ verb, subject }) => (verb === "move" ? subject : []));
  const usual = aim || target || card || staged ? undefined : handles.find((it) => it.is_usual);
  const plan =
    picked.plan ?? (usual && { verb: usual.verb, subject: usual.subject, end: usual.end });
  const placing = useVerdicts(props, `${plan?.subject}`, plan?.end ? plan : undefined);
  const verdict = plan?.end ? placing.verdict : aiming.verdict;
  const otherGates = placing.verdicts.slice(1).flatMap(({ legal, gate }) => (legal && gate) || []);

  const adjust = (changes: Partial<Draft>, base = plan) =>
    base && pick({ plan: { ...base, ...changes } });
  /** Followers that were placed by hand go back to following when their leader is moved. */
  const placeAt = (end: Point, base = plan) => adjust({ end, followers: {} }, base);
  const drag = (model: string, at: Point) =>
    model === verdict?.spots?.[0]?.model
      ? placeAt(at)
      : adjust({ followers: { ...plan?.followers, [model]: at } });

  /** Plays an offer, or holds it up to be read if it is one that is confirmed. */
  const take = (offer: Offer) =>
    isConfirmed(offer)
      ? pick(offer === staged ? {} : { staged: offer.choice.action })
      : act(offer.choice.action);
  /** The offer, other than an attack or a move, that a touch on a model takes. */
  const offerOn = (label: string) =>
    picked.aim
      ? undefined
      : offers.find((offer) =>
          offer.verb === "pick"
            ? offer.choice.routes.some(([touched]) => touched === `model:${label}`)
            : offer.unit === unitOf(view, label) &&
              offer.card === card &&
              offer.choice.routes[0]?.at(-1)?.startsWith("model:"),
        );
  const isRefereed = (model: string) => !isActing && touching.next.has(`model:${model}`);
  const isLit = (model: string) =>
    isRefereed(model) ||
    [...movers, ...otherGates].includes(model) ||
    Boolean(offerOn(model)) ||
    canAttack(model);

  const touch = (model: string) => {
    const offer = offerOn(model);
    const isEnemy = screen.scenery.units[unitOf(view, model)]?.seat !== screen.to_act;
    const relay = handles.find(({ tool, subject }) => card && tool === card && subject === model);
    if (isRefereed(model)) touching.touch(`model:${model}`);
    else if (otherGates.includes(model)) adjust({ gate: model });
    else if (offer) take(offer);
    else if (relay) pick({ ...picked, aim: { verb: "cypher", subject: model, tool: card } });
    else if (movers.includes(model)) pick({ plan: moveOf(model) });
    else if (canAttack(model)) pick({ card: picked.aim && card, aim: picked.aim, target: model });
    // An enemy that cannot be attacked is only read, with the reason if a weapon is at hand.
    else if (isEnemy && (!card || aim)) pick({ ...picked, target: model, staged: undefined });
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
  // A rule that is on offer needs no choosing.
  const held = staged ?? attack ?? offers.find(({ verb }) => verb === "accept");
  return {
    ...{
      offers,
      handles,
      picked,
      plan,
      aim,
      card,
      movers,
      verdict,
      otherGates,
      staged,
      held,
      target,
    },
    ...{ pick, adjust, placeAt, drag, take, isLit, tap, touch },
    shots: aiming.shots,
    oddsOf: aiming.oddsOf,
    shoves: (verdict?.legal && verdict.shoves) || held?.shoves || [],
    /** The model that the tray, the chosen weapon or the prompt refers to. */
    marked:
      marked ??
      aim?.subject ??
      staged?.model ??
      staged?.unit ??
      path[0]?.replace("model:", "") ??
      (isLit(asked) ? undefined : asked),
    mark: (model?: string) => setMarking({ model, revision }),
    isPlanned: Boolean(picked.plan?.end),
    isUnconfirmed: Boolean(picked.plan?.end || staged || target),
    isReady: held ? true : placing.isReady,
    confirm: () => (held ? act(held.choice.action) : placing.confirm()),
    refusal: placing.failure ?? placing.verdict?.refusal ?? aiming.failure,
    pointAt: (model: string) => picked.aim && pick({ ...picked, pointedAt: model }),
    bend: (bends: Point[]) => adjust({ bends }),
    cancel: () => pick({}),
  };
}

export type Parts = Props & { orders: ReturnType<typeof useOrders> };
