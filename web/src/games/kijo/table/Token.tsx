import type { ComponentChildren } from "preact";
import { Glyph } from "../../../ui/Icon";
import { picture } from "../pictures";
import type { At } from "../types";
import type { Pose } from "./view";

/** Tokens are drawn at this radius, which is that of a base. */
const RADIUS = 27;
const POSE_MARKS: Record<Pose, string> = { stand: "", kneel: "▾", prone: "▬" };

interface Props {
  profile: string;
  side?: number;
  label?: string;
  state?: At;
  /** The share of its HP that it has left. */
  health?: number;
}

/** An AT, centred on the origin. Its label's letter tells its side, as well as its colour. */
export function Token({ profile, side, label, state, health }: Props) {
  const held = state?.gear[state.held];
  const mark = state && (state.dashed ? "»" : POSE_MARKS[state.pose]);
  return (
    <g class="kj-token" data-side={side}>
      <circle class="kj-shadow" cx="1" cy="2" r={RADIUS + 1} />
      <circle class="kj-base" r={RADIUS} />
      {health !== undefined && (
        <g transform="rotate(-90)">
          <circle class="kj-health-lost" r={RADIUS - 3.5} />
          <circle
            class="kj-health"
            r={RADIUS - 3.5}
            pathLength={1}
            stroke-dasharray={`${health} 1`}
            data-low={health < 0.4 || undefined}
          />
        </g>
      )}
      <Glyph {...picture(profile)} size={33} />
      {held && (
        <Pip x={23}>
          <Glyph {...picture(held.item)} size={16} />
        </Pip>
      )}
      {mark && (
        <Pip x={-23}>
          <text>{mark}</text>
        </Pip>
      )}
      {label && (
        <g class="kj-pip" transform="translate(0 29)">
          <rect x={-15} y={-9} width={30} height={18} rx={5} />
          <text>{label.toUpperCase()}</text>
        </g>
      )}
    </g>
  );
}

function Pip({ x, children }: { x: number; children: ComponentChildren }) {
  return (
    <g class="kj-pip" transform={`translate(${x} -19)`}>
      <circle r={11} />
      {children}
    </g>
  );
}

export function Portrait({ profile, side }: Pick<Props, "profile" | "side">) {
  return (
    <svg class="kj-portrait" viewBox="-30 -30 60 60" aria-hidden="true">
      <Token profile={profile} side={side} />
    </svg>
  );
}
