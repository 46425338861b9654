import { Upright } from "../../../tabletop/MeasuredTable";
import { Label } from "../../../tabletop/marks";
import { centreOf } from "../../../tabletop/shapes";
import type { DrawCard } from "../../../ui/game";
import { useWords } from "../../../ui/words";
import type { Scenery, Shapes, View } from "../types";
import { ObjectiveCard, PieceCard } from "./Cards";
import { Feature, ObjectiveMarker, RoughPattern } from "./Terrain";
import { INCH, USUAL_ZONE } from "./view";

const BEFORE_PLAY = ["roll_off", "edge", "secondary", "set_up"];
const LAYERS = ["rough", "block", "ladder", "lift"];

interface Props {
  view: Pick<View, "terrain" | "south" | "phase">;
  scenery: Pick<Scenery, "width" | "objectives"> & Partial<Pick<Scenery, "mission">>;
  /** The seat that may now place something by its own edge. */
  litZone?: number | null;
  /** Makes the handler that shows a card. */
  describe?: (card: DrawCard<Shapes>) => (event: PointerEvent) => void;
}

/** All that never moves: deployment zones, terrain and objectives. */
export function Ground({ view, scenery, litZone, describe }: Props) {
  const t = useWords("warcaster");
  const { width } = scenery;
  // After set-up, the strip shows where a gate may be placed, which no mission changes.
  const setUpZone = BEFORE_PLAY.includes(view.phase) ? scenery.mission?.zone : undefined;
  const zone = (setUpZone ?? USUAL_ZONE) * INCH;
  const pieces = [...view.terrain].sort(
    (a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind) || a.height - b.height,
  );
  const areEdgesOpen = ["roll_off", "edge"].includes(view.phase);
  const zones = [
    { edge: "south", side: view.south, y: 0 },
    { edge: "north", side: 1 - view.south, y: width - zone },
  ];
  return (
    <>
      <RoughPattern />
      {zones.map(({ edge, side, y }) => (
        <g key={edge} data-side={areEdgesOpen ? undefined : side}>
          <rect
            class="wn-zone"
            data-open={side === litZone || undefined}
            y={y}
            width={width}
            height={zone}
          />
          {areEdgesOpen && <Label at={[width / 2, y + zone / 2]}>{t(`button-edge-${edge}`)}</Label>}
        </g>
      ))}
      {pieces.map((piece, index) => (
        <g
          key={index}
          class="wn-piece"
          onPointerEnter={describe?.(() => <PieceCard piece={piece} />)}
        >
          <Feature {...piece} />
        </g>
      ))}
      {scenery.objectives.map((objective, index) => (
        <Upright
          key={`${objective.x},${objective.y}`}
          at={centreOf(objective)}
          class="wn-objective"
          data-side={objective.holder ?? undefined}
          onPointerEnter={describe?.((now) => (
            <ObjectiveCard objective={now.scenery.objectives[index] ?? objective} />
          ))}
        >
          <ObjectiveMarker radius={objective.radius} />
        </Upright>
      ))}
    </>
  );
}
