import lift from "icon:elevator";
import ladder from "icon:ladder";
import objective from "icon:radar-dish";
import type { Feature as Described, Label } from "../../../tabletop/scene";
import { middleOf, outline, type Point } from "../../../tabletop/shapes";
import { Upright, useAxes } from "../../../tabletop/Upright";
import { Glyph } from "../../../ui/Icon";
import type { Words } from "../../../ui/words";
import type { PieceSheet as Piece } from "../types";
import { INCH, inches } from "./view";

const QUARTERS: Record<number, string> = { 25: "¼", 50: "½", 75: "¾" };
const GRID_LINES = 5 * INCH;
/** The height whose roof is drawn palest. */
const TALLEST = 4 * INCH;
const WALLS = { storeys: ["#b9b0a0", "#a89f8e"], seam: "#5f574a", coping: "#e6dfd0" };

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

/** Faint lines from the middle outwards, by which to judge a distance. */
export function Grid({ width }: { width: number }) {
  const lines = Array.from({ length: Math.ceil(width / 2 / GRID_LINES) }, (_, n) => n * GRID_LINES)
    .flatMap((offset) => [width / 2 - offset, width / 2 + offset])
    .map((at) => `M${at} 0v${width}M0 ${at}h${width}`);
  return <path class="wn-grid" d={lines.join("")} />;
}

export const edgeLabels = (t: Words, width: number, zone: number): Label[] =>
  Object.entries({ south: zone / 2, north: width - zone / 2 }).map(([edge, y]) => ({
    kind: "label",
    at: [width / 2, y],
    text: t(`button-edge-${edge}`),
  }));

/** Short enough to leave a low wall in sight. */
export const heightLabels = (pieces: { kind: string; corners: Point[]; height: number }[]) =>
  pieces
    .filter(({ kind }) => kind === "block")
    .map(
      ({ corners, height }): Label => ({
        ...{ kind: "label", tone: "terrain", rank: 0 },
        at: middleOf(corners),
        text: `${QUARTERS[height] ?? inches(height)}″`,
      }),
    );

/** A wall has a seam at every inch, so that its height can be counted. */
export function bandsOf(height: number): Described["bands"] {
  const storeys = Array.from({ length: Math.ceil(height / INCH) }, (_, storey) => {
    const top = Math.min(height, (storey + 1) * INCH);
    const face = WALLS.storeys[storey % 2] ?? "";
    const [cap, thickness] = top === height ? [WALLS.coping, 12] : [WALLS.seam, 3];
    const bands: Described["bands"] = [
      [face, Math.max(storey * INCH, top - thickness) / height],
      [cap, top / height],
    ];
    return bands;
  });
  return storeys.flat();
}

/** The taller it is, the paler its roof and the longer its shadow. */
function Block({ corners, height }: Pick<Piece, "corners" | "height">) {
  const [dx, dy] = useAxes().map((sign) => (sign * height) / 9);
  return (
    <g class="wn-block" style={{ "--tall": `${Math.min(100, (height / TALLEST) * 100)}%` }}>
      <polygon class="mt-shadow" points={outline(corners)} transform={`translate(${dx} ${dy})`} />
      <polygon points={outline(corners)} />
    </g>
  );
}

export function Feature({ kind, corners, height }: Piece) {
  if (kind === "rough") return <polygon points={outline(corners)} fill="url(#wn-rough)" />;
  if (kind === "block") return <Block corners={corners} height={height} />;
  return (
    <Upright at={middleOf(corners)} class="wn-ladder">
      <rect x={-42} y={-42} width={84} height={84} rx={12} />
      <Glyph path={kind === "lift" ? lift : ladder} size={68} />
    </Upright>
  );
}
