import { Upright } from "../../../tabletop/MeasuredTable";
import { Block, Label } from "../../../tabletop/marks";
import { centreOf, middleOf, outline } from "../../../tabletop/shapes";
import type { DrawCard } from "../../../ui/game";
import { Glyph } from "../../../ui/Icon";
import { useWords } from "../../../ui/words";
import { picture } from "../pictures";
import type { PieceSheet as Piece, Scenery, Shapes, View } from "../types";
import { ObjectiveCard, PieceCard } from "./Cards";
import { INCH, inches, USUAL_ZONE } from "./view";

const QUARTERS: Record<number, string> = { 25: "¼", 50: "½", 75: "¾" };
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

/** What rough ground is filled with. A table that has any needs this once. */
export function RoughPattern() {
  return (
    <pattern id="wn-rough" width="70" height="70" patternUnits="userSpaceOnUse">
      <rect width="70" height="70" fill="#a7a877" />
      <path d="M8 14l10 10 10-10M42 48l10 10 10-10" fill="none" stroke="#62683b" stroke-width="5" />
    </pattern>
  );
}

export function ObjectiveMarker({ radius }: { radius: number }) {
  return (
    <>
      <circle r={radius + INCH} />
      <circle r={radius} />
      <Glyph path={picture("objective")} size={80} />
    </>
  );
}

/** Short enough to leave a low wall in sight. */
const heightLabel = (height: number) => `${QUARTERS[height] ?? inches(height)}″`;

export function Feature({ kind, corners, height }: Piece) {
  if (kind === "rough") return <polygon points={outline(corners)} fill="url(#wn-rough)" />;
  if (kind === "block") {
    return (
      <Block corners={corners} height={height} tallest={4 * INCH} label={heightLabel(height)} />
    );
  }
  return (
    <Upright at={middleOf(corners)} class="wn-ladder">
      <rect x={-42} y={-42} width={84} height={84} rx={12} />
      <Glyph path={picture(kind)} size={68} />
    </Upright>
  );
}
