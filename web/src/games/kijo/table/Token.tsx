import { Glyph } from "../../../ui/Icon";
import { picture } from "../pictures";

/** Tokens are drawn at this radius, which is that of a base. */
const RADIUS = 27;

interface Props {
  profile: string;
  side?: number;
  /** The share of its HP that it has left. */
  health?: number;
}

/** An AT, centred on the origin. */
export function Token({ profile, side, health }: Props) {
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
