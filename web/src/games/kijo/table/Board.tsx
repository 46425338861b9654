import { PLANNED } from "../../../tabletop/ghosts";
import { MeasuredTable, type Use } from "../../../tabletop/MeasuredTable";
import { discOfPiece, isLit, type Piece, present, type Scene } from "../../../tabletop/scene";
import { apart, type Disc, discAt, type Point, rectangle } from "../../../tabletop/shapes";
import { useWords } from "../../../ui/words";
import { Furnished, featureOf, figuresOf } from "./Desk";
import { marksOf, placeOf, waitingAttacks } from "./marks";
import type { Parts } from "./orders";
import { anchors, ats, dots, litter, planned, wrecks } from "./pieces";

export function Board({ use, ...parts }: Parts & { use?: Use }) {
  const t = useWords();
  const { screen, nearest, orders } = parts;
  const { field } = screen.view;
  const side = screen.sides[nearest] ?? 0;
  const turned = side === 1;
  const standing = [...litter(parts, t), ...ats(parts, t, use), ...dots(parts, t)];
  const plans = planned(parts, t, turned);
  const ghost = plans.pieces.find(({ figure }) => figure);
  const model = orders.chosen;
  const scene: Scene = {
    ...{ width: field.width, depth: field.depth, turned },
    ground: (
      <>
        <Furnished desk={field} />
        {wrecks(parts)}
      </>
    ),
    terrain: field.pieces.map(featureOf),
    pieces: [...standing, ...anchors(parts), ...plans.pieces],
    marks: [...figuresOf(field.pieces), ...marksOf(parts, t), ...plans.marks],
    // A plan is adjusted on a desk that keeps still.
    acting: orders.isPlanned ? [] : actingOf(parts, standing),
    focus: orders.state?.at ?? undefined,
    eyes: {
      side,
      acting: model ? { model, ...(ghost && { end: ghost.at, pose: plans.pose }) } : undefined,
    },
  };
  const onDrag = (handle: string, at: Point) => orders.drag(handle.replace(PLANNED, ""), at);
  return <MeasuredTable {...{ scene, use, onDrag }} onTap={orders.placeAt} />;
}

/** The enemy to be reckoned with in a move: the nearest whose zone any gait might reach. */
function nearestFoe({ screen: { view, scenery }, orders: { state, sheet, ways } }: Parts) {
  const reach = Math.max(...ways.map((way) => way.reach ?? -Infinity));
  const foes = Object.entries(scenery.sheets).flatMap(([label, { side, zone }]) => {
    const { at, hp } = view.ats[label] ?? {};
    const gap = at && hp && state?.at && side !== sheet?.side ? apart(at, state.at) : Infinity;
    return gap <= reach + zone ? { label, gap } : [];
  });
  return foes.sort((a, b) => a.gap - b.gap)[0]?.label;
}

/** The chosen AT with its reach or its targets, and where the last action took place. */
function actingOf(parts: Parts, standing: Piece[]): Disc[] {
  const { screen, orders, fresh } = parts;
  const { view, scenery } = screen;
  const { chosen, target, state, way, actors, picked } = orders;
  const places = (points: (Point | null | undefined)[]) =>
    points.flatMap((at) => (at ? discAt(at, scenery.radius) : []));
  const bases = (...labels: (string | null | undefined)[]) =>
    places(labels.map((label) => placeOf(view, label)));
  if (chosen && target) {
    const withNeighbours = bases(target).map((base) => ({ ...base, radius: 3 * base.radius }));
    return [...bases(chosen), ...withNeighbours];
  }
  const strip = way?.verb === "deploy" && scenery.strips[view.side];
  // The other ATs that could act wait at the picture's edge.
  const isPassedOver = ({ figure }: Piece) => actors.includes(figure?.model ?? "");
  return present<Disc>(
    !picked.chosen &&
      fresh.flatMap(({ args: { path = [], line = [], at, target } }) => [
        ...places([...path, ...line]),
        ...bases(at, target),
      ]),
    !chosen && waitingAttacks(view).flatMap(({ by, target }) => bases(by, target)),
    bases(chosen, view.pending?.attack?.by),
    standing.filter((piece) => isLit(piece) && !isPassedOver(piece)).map(discOfPiece),
    state?.at && way?.reach && discAt(state.at, way.reach),
    bases(nearestFoe(parts)),
    strip && places(rectangle(...strip)),
  );
}
