/** What is drawn on a measured table besides the models: terrain, paths and measurements. */
import type { ComponentChildren } from "preact";
import type { LogEntry } from "../ui/protocol";
import { Upright, useAxes } from "./MeasuredTable";
import { centreOf, type Disc, middleOf, outline, type Point } from "./shapes";

const ENTRIES_SEARCHED = 40;

export function Label({ at, children }: { at: Point; children: ComponentChildren }) {
  return (
    <Upright at={at} class="mt-label">
      <text>{children}</text>
    </Upright>
  );
}

/** A label that stands clear of a base, above it unless `isBelow`. */
export function Caption({ of, text, isBelow }: { of: Disc; text: string; isBelow?: boolean }) {
  const sign = isBelow ? 1 : -1;
  return (
    <Upright at={centreOf(of)} class="mt-label">
      <text y={sign * of.radius} dy={`${sign * 0.9}em`}>
        {text}
      </text>
    </Upright>
  );
}

interface BlockProps {
  corners: Point[];
  height: number;
  /** The height that is drawn palest. */
  tallest: number;
  label: string;
}

/** Terrain with a height: the taller it is, the paler its roof and the longer its shadow. */
export function Block({ corners, height, tallest, label }: BlockProps) {
  const [dx, dy] = useAxes().map((sign) => (sign * height) / 9);
  return (
    <g class="mt-block" style={{ "--tall": `${Math.min(100, (height / tallest) * 100)}%` }}>
      <polygon class="mt-shadow" points={outline(corners)} transform={`translate(${dx} ${dy})`} />
      <polygon points={outline(corners)} />
      <Label at={middleOf(corners)}>{label}</Label>
    </g>
  );
}

/** Everything within a distance of a base. */
export function Reach({ from, by }: { from: Disc; by: number }) {
  return <circle class="mt-reach" cx={from.x} cy={from.y} r={from.radius + by} />;
}

interface RulerProps {
  points: Point[];
  label?: string;
  kind: "legal" | "refused" | "past";
}

/** A path or a measured line, with its length beside the middle of its last leg. */
export function Ruler({ points, label, kind }: RulerProps) {
  return (
    <g class="mt-ruler" data-kind={kind}>
      <polyline points={outline(points)} />
      {label && <Label at={middleOf(points.slice(-2))}>{label}</Label>}
    </g>
  );
}

interface LastMovesProps {
  screen: { log: LogEntry<{ seat?: number; path?: Point[] }>[]; sides: number[] };
  most: number;
}

export function LastMoves({ screen: { log, sides }, most }: LastMovesProps) {
  const moves = log
    .slice(-ENTRIES_SEARCHED)
    .flatMap(({ seat, events }) =>
      events.flatMap(({ args }) => (args.path ? { seat, ...args, path: args.path } : [])),
    );
  return moves.slice(-most).map(({ seat, path }, index) => (
    <g key={index} data-side={sides[seat ?? 0]}>
      <Ruler points={path} kind="past" />
    </g>
  ));
}

/** The terrain or the base that a refusal blames. */
export function Blame({ corners, disc }: { corners?: Point[]; disc?: Disc }) {
  return (
    <g class="mt-blame">
      {corners && <polygon points={outline(corners)} />}
      {disc && <circle cx={disc.x} cy={disc.y} r={disc.radius} />}
    </g>
  );
}
