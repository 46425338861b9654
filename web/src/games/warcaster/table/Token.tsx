import { Glyph } from "../../../ui/Icon";
import { picture } from "../pictures";
import type { ModelState, Profile, UnitState } from "../types";
import { Base } from "./Base";

interface Props {
  profile: Pick<Profile, "id" | "kind" | "radius" | "health"> & { initials?: string };
  side: number;
  model?: ModelState;
  unit?: UnitState;
  hasCover?: boolean;
}

/** A model on its base, centred on the origin. */
export function Token({ profile, side, model, unit, hasCover }: Props) {
  const { id, kind, radius, health, initials } = profile;
  const corner = radius * 0.78;
  const wounds = model?.damage ?? 0;
  return (
    <g class="wn-token" data-side={side} data-kind={kind} data-spent={unit?.token || undefined}>
      <Base radius={radius} />
      {initials ? (
        <text font-size={radius * 0.75}>{initials}</text>
      ) : (
        <Glyph of={id} path={picture(id, kind)} size={radius * 1.3} />
      )}
      {!!unit?.arc && <Pip x={corner} y={-corner} kind="arc" text={unit.arc} />}
      {wounds > 0 && <Pip x={corner} y={corner} kind="health" text={health - wounds} />}
      {unit?.token && <Pip x={-corner} y={-corner} kind="token" text="✓" />}
      {hasCover && <Pip x={corner} y={-corner} kind="cover" text="▣" />}
      {model?.conditions.map((condition, index) => (
        <g key={condition} class="wn-pip" transform={`translate(${index * 40 - corner} ${corner})`}>
          <circle r={28} />
          <Glyph path={picture(condition)} size={42} />
        </g>
      ))}
    </g>
  );
}

function Pip({ x, y, kind, text }: { x: number; y: number; kind: string; text: number | string }) {
  return (
    <g class="wn-pip" data-pip={kind} transform={`translate(${x} ${y})`}>
      <circle r={28} />
      <text>{text}</text>
    </g>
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
