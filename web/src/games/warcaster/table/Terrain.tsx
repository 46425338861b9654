import lift from "icon:elevator";
import ladder from "icon:ladder";
import objective from "icon:radar-dish";
import { Upright } from "../../../tabletop/MeasuredTable";
import { Block } from "../../../tabletop/marks";
import { middleOf, outline } from "../../../tabletop/shapes";
import { Glyph } from "../../../ui/Icon";
import type { PieceSheet as Piece } from "../types";
import { INCH, inches } from "./view";

const QUARTERS: Record<number, string> = { 25: "¼", 50: "½", 75: "¾" };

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
      <Glyph path={objective} size={80} />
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
      <Glyph path={kind === "lift" ? lift : ladder} size={68} />
    </Upright>
  );
}
