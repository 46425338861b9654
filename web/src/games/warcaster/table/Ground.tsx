import { type Feature as Described, type Label, present } from "../../../tabletop/scene";
import { centreOf, circle } from "../../../tabletop/shapes";
import { Upright } from "../../../tabletop/Upright";
import type { DrawCard } from "../../../ui/game";
import type { Words } from "../../../ui/words";
import type { Shapes } from "../types";
import { ObjectiveCard, PieceCard } from "./Cards";
import type { Parts } from "./orders";
import {
  bandsOf,
  edgeLabels,
  Feature,
  Grid,
  heightLabels,
  ObjectiveMarker,
  RoughPattern,
} from "./Terrain";
import { INCH, type Props, USUAL_ZONE } from "./view";

const BEFORE_PLAY = ["roll_off", "edge", "secondary", "set_up"];
const LAYERS = ["rough", "block", "ladder", "lift"];
const LADDER_RADIUS = INCH / 2;
const LIFT = "#4d5a63";

type Screen = Props["screen"];

const areEdgesOpen = ({ view }: Screen) => ["roll_off", "edge"].includes(view.phase);

/** After set-up, the strip shows where a gate may be placed, which no mission changes. */
const zoneDepth = ({ view, scenery }: Screen) =>
  (BEFORE_PLAY.includes(view.phase) ? scenery.mission.zone : USUAL_ZONE) * INCH;

const stacked = ({ view }: Screen) =>
  view.terrain.toSorted(
    (a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind) || a.height - b.height,
  );

/** Each side's strip, and whether the viewer may now place something in it. */
export function zonesOf({ screen, orders }: Parts) {
  const { view, scenery, viewer } = screen;
  const isFromEdge =
    orders.offers.length > 0 && !view.pending && ["set_up", "gate"].includes(view.phase);
  const depth = zoneDepth(screen);
  return [
    { side: view.south, y: 0 },
    { side: 1 - view.south, y: scenery.width - depth },
  ].map((zone) => ({ ...zone, depth, isOpen: isFromEdge && zone.side === viewer }));
}

/** All that never moves: deployment zones, terrain and objectives. */
export function Ground(parts: Parts) {
  const { screen } = parts;
  const { width, objectives } = screen.scenery;
  return (
    <>
      <RoughPattern />
      <Grid width={width} />
      {zonesOf(parts).map(({ side, y, depth, isOpen }) => (
        <g key={y} data-side={areEdgesOpen(screen) ? undefined : side}>
          <rect
            class="wn-zone"
            data-open={isOpen || undefined}
            y={y}
            width={width}
            height={depth}
          />
        </g>
      ))}
      {stacked(screen).map((piece, index) => (
        <g key={index} class="wn-piece">
          <Feature {...piece} />
        </g>
      ))}
      {objectives.map((objective) => (
        <Upright
          key={`${objective.x},${objective.y}`}
          at={centreOf(objective)}
          class="wn-objective"
          data-side={objective.holder ?? undefined}
        >
          <ObjectiveMarker radius={objective.radius} />
        </Upright>
      ))}
    </>
  );
}

/** The same things as volumes, each of which shows its card. */
export function terrainOf({ screen, orders, inspect }: Parts): Described[] {
  // While something is being placed, a finger on the terrain means a place and not a question.
  const showing = (card: DrawCard<Shapes>) => ({
    onPointerEnter: (event: PointerEvent) =>
      (event.pointerType === "mouse" || !orders.plan) && inspect(card),
  });
  const pieces = stacked(screen).map((piece): Described => {
    const { kind, corners, height } = piece;
    const attributes = showing(() => <PieceCard piece={piece} />);
    if (kind === "block" || kind === "rough") {
      return { corners, height, bands: bandsOf(height), attributes };
    }
    const foot = circle(corners[0] ?? [0, 0], LADDER_RADIUS, 8);
    const bands: Described["bands"] = kind === "lift" ? [[LIFT, 1]] : undefined;
    return { corners: foot, height, isLadder: true, bands, attributes };
  });
  const objectives = screen.scenery.objectives.map((objective, index) => ({
    corners: circle(centreOf(objective), objective.radius + INCH, 12),
    height: 0,
    attributes: showing((now) => (
      <ObjectiveCard objective={now.scenery.objectives[index] ?? objective} />
    )),
  }));
  return [...pieces, ...objectives];
}

export const groundLabels = (screen: Screen, t: Words) =>
  present<Label>(
    areEdgesOpen(screen) && edgeLabels(t, screen.scenery.width, zoneDepth(screen)),
    heightLabels(screen.view.terrain),
  );
