/** What is drawn on the desk to explain it. None of it can be touched. */
import { VITAL } from "../../../tabletop/labelling";
import { lastMoves, ring } from "../../../tabletop/marking";
import { type Mark, present } from "../../../tabletop/scene";
import { apart, circle, discAt, type Point, rectangle } from "../../../tabletop/shapes";
import { between, hull } from "../../../tabletop/space";
import { percent } from "../../../ui/percent";
import type { Words } from "../../../ui/words";
import type { View } from "../types";
import type { Offer, Parts } from "./orders";
import { CM, cm } from "./view";

const BLOW_SECONDS = 0.35;
/** Smoke hides at any height, and is drawn well above any head. */
const SMOKE_RISE = 16 * CM;
const WEDGE_SIDES = 8;

export const placeOf = (view: View, label?: string | null) =>
  (label && view.ats[label.toLowerCase()]?.at) || undefined;

export function marksOf(parts: Parts, t: Words): Mark[] {
  const { screen, orders } = parts;
  const { view, scenery } = screen;
  return present<Mark>(
    view.step === "deploy" ? strips(parts) : guides(parts),
    lastMoves(screen, 4),
    melees(parts),
    declared(parts),
    orders.shown?.flatMap((offer) => covered(view, offer)),
    orders.shown?.slice(0, 1).flatMap((offer) => lineOfFire(view, offer, t)),
    view.smoke.map((at) => ({ ...ring("smoke", discAt(at, scenery.smoke)), rise: SMOKE_RISE })),
    chances(parts),
    blows(parts),
  );
}

const strips = ({ screen: { view, scenery } }: Parts) =>
  scenery.strips.map(
    (strip, side): Mark => ({
      ...{ kind: "area", side, corners: rectangle(...strip) },
      tone: side === view.side ? "open-strip" : "strip",
    }),
  );

/** The allowance, enemies' zones of control, and the weapon's range bands. */
function guides({ screen: { view, scenery }, orders }: Parts) {
  const { state, sheet, way, verdict } = orders;
  if (!state?.at || !sheet) return [];
  const held = scenery.items[state.gear[state.held]?.item ?? ""];
  const gun = Object.values(held?.weapons ?? {}).find(({ fire }) => fire !== "none");
  const muzzle = view.step === "aim" ? state.at : view.step === "move" && verdict?.path?.at(-1);
  const zones = Object.entries(scenery.sheets).flatMap(([label, { side, zone }]) => {
    const { at, hp } = view.ats[label] ?? {};
    return side !== sheet.side && at && hp ? ring("zone", discAt(at), zone, side) : [];
  });
  return present<Mark>(
    way?.reach && [ring("allowance", discAt(state.at), way.reach), ...zones],
    gun &&
      muzzle && [
        ring("maximum", discAt(muzzle), gun.maximum),
        ring("effective", discAt(muzzle), gun.effective),
      ],
  );
}

const melees = ({ screen: { view, scenery } }: Parts) =>
  Object.entries(view.ats).flatMap(([label, { at, foes }]) =>
    foes.flatMap((foe): Mark[] => {
      const other = placeOf(view, foe);
      if (label > foe || !at || !other) return [];
      const rims = [at, other].flatMap((middle) => circle(middle, scenery.radius + CM, 24));
      return [{ kind: "area", tone: "melee", corners: hull(rims) }];
    }),
  );

export const waitingAttacks = ({ pending }: View) =>
  [...(pending?.declared ?? []), pending?.attack ?? []].flat();

const declared = ({ screen: { view, scenery } }: Parts) =>
  waitingAttacks(view).flatMap(({ by, target, at }): Mark[] => {
    const [from, to, side] = [
      placeOf(view, by),
      at ?? placeOf(view, target),
      scenery.sheets[by]?.side,
    ];
    if (!from || !to) return [];
    return [
      {
        kind: "line",
        tone: "declared",
        side,
        points: scenery.lines[by] ?? [from, to],
        isAloft: true,
      },
      ring("declared", discAt(to), at ? scenery.smoke : scenery.radius + CM, side),
    ];
  });

function sector(from: Point, [first, last]: Point[]): Point[] {
  if (!first || !last) return [];
  const arc = Array.from({ length: WEDGE_SIDES + 1 }, (_, step) => {
    const onChord = between(first, last, step / WEDGE_SIDES);
    return between(from, onChord, apart(from, first) / apart(from, onChord));
  });
  return [from, ...arc];
}

/** All that an attack which is being weighed would cover. */
function covered(view: View, { by, target, wedge, blast, swing }: Offer) {
  const [from, to] = [placeOf(view, by), placeOf(view, target)];
  const tone = swing === "right" ? "other-swing" : "danger";
  return present<Mark>(
    from && wedge && { kind: "area", tone, corners: sector(from, wedge) },
    to && blast && ring("danger", discAt(to), blast),
  );
}

function lineOfFire(view: View, { by, target, range, line }: Offer, t: Words): Mark[] {
  const [from, to] = [placeOf(view, by), placeOf(view, target)];
  const text = range ? t("centimetres", { cm: cm(range) }) : undefined;
  return from && to
    ? [{ kind: "line", tone: "legal", points: line ?? [from, to], isAloft: true, text }]
    : [];
}

/** Over each possible victim: the face needed, and the chance that the hit lands. */
function chances({ screen: { view }, orders: { own, shown, verdict } }: Parts) {
  const aimedAt = own.flatMap(({ odds }) => odds?.slice(0, 1) ?? []);
  const all = shown?.flatMap(({ odds }) => odds ?? []) ?? verdict?.shots ?? aimedAt;
  const best = new Map(all.toSorted((a, b) => a.lands - b.lands).map((odds) => [odds.on, odds]));
  return [...best].flatMap(([label, { need, lands }]): Mark[] => {
    const at = placeOf(view, label);
    return at ? [{ kind: "label", at, text: `${need}+ ${percent(lands)}`, rank: VITAL }] : [];
  });
}

/** The shots and wounds of the last action, one after another. */
function blows({ screen: { view, revision, scenery }, fresh }: Parts) {
  const shots = fresh
    .filter(({ args }) => args.line)
    .flatMap(({ id, args: { line = [] } }, index) => {
      const [isHit, delay, at] = [id === "event-hit", index * BLOW_SECONDS, line[1]];
      return present<Mark>(
        {
          kind: "line",
          tone: isHit ? "shot" : "miss",
          points: line,
          isAloft: true,
          delay,
          text: isHit ? undefined : "✕",
        },
        isHit &&
          at && {
            kind: "burst",
            id: `${revision} ${index}`,
            at,
            radius: 1.5 * scenery.radius,
            delay,
          },
      );
    });
  const wounds = fresh.flatMap(({ id, args }): Mark[] => {
    const at = id === "event-damage" && placeOf(view, args.at);
    const label = { kind: "label", tone: "wound", rank: VITAL, radius: scenery.radius } as const;
    return at ? [{ ...label, at, text: `−${args.points}` }] : [];
  });
  return [...shots, ...wounds];
}
