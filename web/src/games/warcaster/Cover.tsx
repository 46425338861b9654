import { Upright } from "../../tabletop/MeasuredTable";
import { Ruler } from "../../tabletop/marks";
import type { Point } from "../../tabletop/shapes";
import { Ground } from "./table/Ground";
import { Token } from "./table/Token";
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
const MODELS: [string, number, number, Point][] = [
  ["citadel", 98, 0, [230, 850]],
  ["watch_rifles", 59, 0, [300, 1080]],
  ["gate", 59, 0, [110, 1090]],
  ["kraken", 98, 1, [1090, 1020]],
  ["shades", 59, 1, [960, 690]],
];

export function Cover() {
  return (
    <svg viewBox="0 500 1400 700" style={{ "--letter": "54px" }} aria-hidden="true">
      <rect class="mt-mat" y={500} width={1400} height={700} />
      <Ground
        view={{ terrain: TERRAIN, south: 0, phase: "activate" }}
        scenery={{ width: 3000, objectives: [{ x: 700, y: 1000, radius: 59, holder: null }] }}
      />
      <Ruler
        points={[
          [230, 850],
          [960, 690],
        ]}
        kind="legal"
        label="6.5″"
      />
      {MODELS.map(([id, radius, side, at]) => (
        <Upright key={id} at={at}>
          <Token profile={{ id, kind: id, radius, health: 1 }} side={side} />
        </Upright>
      ))}
    </svg>
  );
}
