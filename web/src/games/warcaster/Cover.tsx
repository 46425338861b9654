import citadel from "icon:battle-mech";
import kraken from "icon:giant-squid";
import shades from "icon:hooded-assassin";
import watch_rifles from "icon:lee-enfield";
import gate from "icon:magic-portal";
import type { Point } from "../../tabletop/shapes";
import { Upright } from "../../tabletop/Upright";
import { Glyph } from "../../ui/Icon";
import { Base } from "./table/Base";
import { Feature, ObjectiveMarker, RoughPattern } from "./table/Terrain";
import type { View } from "./types";

const box = (x: number, y: number, width: number, depth: number): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + depth],
  [x, y + depth],
];
const TERRAIN: View["terrain"] = [
  { kind: "block", corners: box(880, 540, 380, 250), height: 300 },
  { kind: "block", corners: box(380, 900, 50, 260), height: 75 },
  { kind: "rough", corners: box(60, 520, 380, 200), height: 0 },
];
const MODELS: [picture: string, radius: number, side: number, at: Point][] = [
  [citadel, 98, 0, [560, 740]],
  [watch_rifles, 59, 0, [250, 900]],
  [gate, 59, 0, [110, 1090]],
  [kraken, 98, 1, [850, 980]],
  [shades, 59, 1, [1100, 670]],
];

export function Cover() {
  return (
    <svg viewBox="0 500 1400 700" aria-hidden="true">
      <rect class="mt-mat" y={500} width={1400} height={700} />
      <RoughPattern />
      {TERRAIN.map((piece) => (
        <g key={piece.height} class="wn-piece">
          <Feature {...piece} />
        </g>
      ))}
      <Upright at={[570, 1030]} class="wn-objective">
        <ObjectiveMarker radius={59} />
      </Upright>
      <path d="M560 740L850 980" stroke="var(--ink)" stroke-width={10} stroke-dasharray="36 22" />
      {MODELS.map(([picture, radius, side, at]) => (
        <Upright key={String(at)} at={at}>
          <g class="wn-token" data-side={side} data-kind={picture === gate ? "gate" : undefined}>
            <Base radius={radius} />
            <Glyph path={picture} size={radius * 1.3} />
          </g>
        </Upright>
      ))}
    </svg>
  );
}
