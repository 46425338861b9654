import { PLANNED } from "../../../tabletop/ghosts";
import { MeasuredTable, type Use } from "../../../tabletop/MeasuredTable";
import { discOfPiece, isLit, type Piece, present, type Scene } from "../../../tabletop/scene";
import {
  apart,
  centreOf,
  type Disc,
  discAt,
  type Point,
  rectangle,
} from "../../../tabletop/shapes";
import { useWords } from "../../../ui/words";
import { Ground, groundLabels, terrainOf, zonesOf } from "./Ground";
import { marksOf, reachOf, tethersOf } from "./marks";
import { moveOf, type Parts } from "./orders";
import { dots, models, planned, wrecks } from "./pieces";
import { discOf, INCH, membersOf } from "./view";

const ROUND_A_GATE = 5 * INCH;

export function Board({ use, ...parts }: Parts & { use?: Use }) {
  const t = useWords();
  const { screen, nearest, orders } = parts;
  const { view, scenery } = screen;
  const { plan, aim } = orders;
  const turned = nearest !== view.south;
  const standing = [...models(parts, t), ...dots(parts, t)];
  const plans = planned(parts, t, turned);
  const [ghost] = plans.pieces;
  const [active] = membersOf(view, view.pending?.active ?? "");
  const actor = [aim?.subject, plan?.subject, view.pending?.frames.at(-1)?.model, active].find(
    (model) => model && view.models[model],
  );
  const eyes = ghost?.figure
    ? { model: ghost.figure.model, end: ghost.at }
    : actor && { model: actor };
  const scene: Scene = {
    ...{ width: scenery.width, depth: scenery.width, turned },
    ground: <Ground {...parts} />,
    terrain: terrainOf(parts),
    pieces: [...wrecks(parts), ...standing, ...plans.pieces],
    marks: [...groundLabels(screen, t), ...marksOf(parts, t), ...plans.marks],
    // A plan is adjusted on a table that keeps still.
    acting: orders.isPlanned ? roundGate(parts) : actingOf(parts, standing, actor),
    focus: plan?.end ?? view.models[actor ?? ""]?.at,
    eyes: { side: nearest, acting: eyes || undefined },
  };
  const onDrag = (handle: string, at: Point) => {
    if (handle.startsWith(PLANNED)) orders.drag(handle.slice(PLANNED.length), at);
    else orders.placeAt(at, plan?.subject === handle ? plan : moveOf(handle));
  };
  return <MeasuredTable {...{ scene, use, onDrag }} onTap={orders.tap} />;
}

/** The ground on which a unit arrives, if it comes through a gate. */
function roundGate({ screen, orders }: Parts): Disc[] {
  const gate = discOf(screen, orders.verdict?.gate ?? "");
  return gate ? [{ ...gate, radius: ROUND_A_GATE }] : [];
}

/** What the player can touch or reach now, and where the last action took place. */
function actingOf(parts: Parts, standing: Piece[], actor = ""): Disc[] {
  const { screen, orders, fresh } = parts;
  const places = (points: Point[]) => points.map((at) => discAt(at, INCH));
  const bases = (...labels: (string | undefined)[]) =>
    labels.flatMap((label) => discOf(screen, label ?? "") ?? []);
  const shoved = places(orders.shoves.flatMap(({ path }) => path));
  if (orders.target && actor) {
    const withNeighbours = bases(orders.target).map((base) => ({ ...base, radius: 2 * INCH }));
    const caught = [...(orders.verdict?.also ?? []), ...orders.shoves.flatMap((it) => it.struck)];
    return [...bases(actor, ...caught), ...withNeighbours, ...shoved];
  }
  const attack = screen.view.pending?.attack;
  // Whom to charge or activate, and what to play, is decided with the whole battle in sight.
  const isGeneral = orders.offers.length > 0 && !screen.view.pending && !orders.card;
  const open = zonesOf(parts).filter(({ isOpen }) => isOpen);
  const reach = !orders.aim && reachOf(parts);
  const objectives = screen.scenery.objectives.map((it) => discAt(centreOf(it), it.radius + INCH));
  const isReached = (it: Disc) =>
    reach && apart(centreOf(it), centreOf(reach)) < it.radius + reach.radius;
  return present<Disc>(
    fresh.flatMap(({ args: { path = [], line = [], at, to, actor, target } }) => [
      ...places([...path, ...line, at, to].filter((point) => point !== undefined)),
      ...bases(actor, target),
    ]),
    bases(actor, attack?.model, attack?.target),
    isGeneral && bases(...Object.keys(screen.view.models)),
    standing.filter(isLit).map(discOfPiece),
    reach,
    objectives.filter(isReached),
    tethersOf(parts),
    shoved,
    open.flatMap(({ y, depth }) => places(rectangle(0, y, screen.scenery.width, y + depth))),
  );
}
