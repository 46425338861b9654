/** What is drawn on the table besides its models: reach, measurements, odds and blows. */
import { VITAL } from "../../../tabletop/labelling";
import { lastMoves, ring } from "../../../tabletop/marking";
import { type Mark, present } from "../../../tabletop/scene";
import { centreOf, type Disc, type Point } from "../../../tabletop/shapes";
import { percent } from "../../../ui/percent";
import type { Words } from "../../../ui/words";
import type { Shove, Verdict } from "../types";
import type { Parts } from "./orders";
import { discOf, INCH, inches } from "./view";

/** How far beyond its base a model that would be caught is ringed. */
const CAUGHT = INCH / 3;

export function marksOf(parts: Parts, t: Words): Mark[] {
  const { screen, orders } = parts;
  const reach = reachOf(parts);
  return present<Mark>(
    reach && ring("reach", reach),
    tethersOf(parts).map((tether) => ring("tether", tether)),
    lastMoves(screen, 2),
    orders.verdict && evidence(parts, orders.verdict),
    orders.shoves.flatMap((each) => shove(parts, each)),
    odds(parts, t),
    blows(parts),
  );
}

const widened = (base?: Disc, by?: number) =>
  base && by ? { ...base, radius: base.radius + by } : undefined;

/** How far the chosen model, or its weapon, reaches. */
export function reachOf({ screen, orders: { plan, aim, handles, shots } }: Parts) {
  const by = (aim ? shots[0] : handles.find(({ subject }) => subject === plan?.subject))?.reach;
  return widened(discOf(screen, (aim ?? plan)?.subject ?? ""), by);
}

/** Round the models that what is being placed must stay near. */
export function tethersOf({ screen, orders: { plan, offers } }: Parts) {
  const tethers = offers
    .filter(({ verb }) => verb === plan?.verb)
    .flatMap(({ near = [], reach }) => near.map((model) => [model, reach] as const));
  return [...new Map(tethers)].flatMap(([model, by]) => widened(discOf(screen, model), by) ?? []);
}

const caught = ({ screen }: Parts, models: string[]) =>
  models
    .flatMap((model) => discOf(screen, model) ?? [])
    .map((base) => ring("danger", base, CAUGHT));

/** The line that was measured to a target or for a refusal, and whatever stands in the way. */
function evidence(parts: Parts, verdict: Verdict) {
  const { blocker, obstacle, sight, line, legal, also = [] } = verdict;
  const points = sight ?? line?.map(centreOf) ?? [];
  const isBlamed = (corner: Point) => blocker?.some((other) => `${other}` === `${corner}`);
  const blamed = parts.screen.view.terrain.find(
    ({ corners }) => corners.length > 2 && corners.every(isBlamed),
  );
  return present<Mark>(
    blocker && { kind: "area", tone: "blame", corners: blocker, rise: blamed?.height },
    obstacle && ring("blame", obstacle, CAUGHT),
    legal && caught(parts, also),
    points.length === 2 && {
      ...{ kind: "line", points, isAloft: true },
      tone: legal ? "legal" : "refused",
      text: `${inches(verdict.measured ?? verdict.distance ?? 0)}″`,
    },
  );
}

/** Where a slam or a winch would take its target, and whom it would hit on the way. */
function shove(parts: Parts, { path, end, collides, struck, is_optional }: Shove) {
  const stop = path.at(-1);
  return present<Mark>(
    { kind: "line", tone: is_optional ? "risk" : "danger", points: path, tip: "arrow" },
    end && ring("danger", end),
    caught(parts, struck),
    stop &&
      (collides || !end) && { kind: "label", tone: "danger", at: stop, text: end ? "✸" : "✕" },
  );
}

/** Over each enemy: the chance to hit it, now or after the planned move, or why it cannot be attacked. */
function odds({ screen, orders }: Parts, t: Words) {
  const shots: Partial<Verdict>[] = orders.verdict?.prospects ?? orders.shots;
  return shots.flatMap(({ target = "", legal, hit = 0, cover, refusal }): Mark[] => {
    const at = screen.view.models[target]?.at;
    const reason = refusal?.id.match(/out-of-sight|stealth/)?.[0];
    const text = legal ? percent(hit) + (cover ? " ▣" : "") : reason && t(`short-${reason}`);
    return at && text ? [{ kind: "label", at, text, rank: legal ? VITAL : 1 }] : [];
  });
}

/** The attacks that have just been made, with their rolls and their damage. */
function blows({ screen, fresh }: Parts) {
  // A reroll takes the place of the roll before it.
  const standing = new Map(fresh.map((event) => [String(event.args.line), event]));
  const attacks = [...standing.values()].flatMap(
    ({ id, args: { line, attack, defence } }, index) => {
      const isHit = id === "event-hit";
      const text = `${isHit ? "✸" : "✕"} ${attack}–${defence}`;
      return present<Mark>(
        line && { kind: "line", tone: isHit ? "shot" : "miss", points: line, isAloft: true, text },
        isHit &&
          line?.[1] && {
            kind: "burst",
            id: `${screen.revision} ${index}`,
            at: line[1],
            radius: INCH,
          },
      );
    },
  );
  const wounds = fresh.flatMap(({ id, args: { at, amount } }): Mark[] =>
    id === "event-damage" && at && amount
      ? [{ kind: "label", tone: "wound", at, radius: INCH / 2, text: `−${amount}`, rank: VITAL }]
      : [],
  );
  return [...attacks, ...wounds];
}
