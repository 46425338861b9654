import { Glyph } from "../../../ui/Icon";
import { picture } from "../pictures";
import type { Profile } from "../types";
import { Base } from "./Base";

interface Props {
  profile: Pick<Profile, "id" | "kind" | "radius" | "health"> & { initials?: string };
  side: number;
  isSpent?: boolean;
}

/** A model on its base, centred on the origin. */
export function Token({ profile, side, isSpent }: Props) {
  return (
    <g class="wn-token" data-side={side} data-kind={profile.kind} data-spent={isSpent || undefined}>
      <Base radius={profile.radius} />
      <Likeness profile={profile} size={profile.radius * 1.3} />
    </g>
  );
}

/** An imported unit has no picture of its own, so it bears its initials. */
export function Likeness({
  profile: { id, kind, initials },
  size,
}: Pick<Props, "profile"> & { size: number }) {
  return initials ? (
    <text class="wn-initials" style={{ "--letter": `${size * 0.58}px` }}>
      {initials}
    </text>
  ) : (
    <Glyph of={id} path={picture(id, kind)} size={size} />
  );
}

/** A token by itself, for cards and lists. */
export function Portrait({ profile, side }: Pick<Props, "profile" | "side">) {
  return (
    <svg class="wn-portrait" viewBox="-62 -62 124 124" aria-hidden="true">
      <Token profile={{ ...profile, radius: 60 }} side={side} />
    </svg>
  );
}
