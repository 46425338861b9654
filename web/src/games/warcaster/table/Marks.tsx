/** What is drawn over the table besides its models: reach, measurements, odds and blows. */

import { Upright } from "../../../tabletop/MeasuredTable";
import { Blame, Caption, Reach, Ruler } from "../../../tabletop/marks";
import { centreOf } from "../../../tabletop/shapes";
import { Glyph } from "../../../ui/Icon";
import { percent } from "../../../ui/percent";
import { useWords } from "../../../ui/words";
import { picture } from "../pictures";
import type { Verdict } from "../types";
import type { Parts } from "./orders";
import { discOf, INCH, inches } from "./view";

/** How far the chosen model reaches. */
export function Guides({ screen, orders }: Parts) {
  const { plan, aim, offers, handles, shots } = orders;
  const from = discOf(screen, (aim ?? plan)?.subject ?? "");
  const by = (aim ? shots[0] : handles.find(({ subject }) => subject === plan?.subject))?.reach;
  const tethers = new Map(
    offers
      .filter(({ verb }) => verb === plan?.verb)
      .flatMap(({ near = [], reach = 0 }) => near.map((model) => [model, reach] as const)),
  );
  return (
    <>
      {from && by && <Reach from={from} by={by} />}
      <g class="wn-tethers">
        {[...tethers].map(([model, reach]) => {
          const disc = discOf(screen, model);
          return disc && <Reach key={model} from={disc} by={reach} />;
        })}
      </g>
    </>
  );
}

/** The line that was measured to a target or for a refusal, and whatever stands in the way. */
export function Evidence({ orders: { verdict } }: Parts) {
  if (!verdict) return null;
  const points = verdict.sight ?? verdict.line?.map(centreOf) ?? [];
  return (
    <>
      <Blame corners={verdict.blocker} disc={verdict.obstacle} />
      {points.length === 2 && (
        <Ruler
          points={points}
          kind={verdict.legal ? "legal" : "refused"}
          label={`${inches(verdict.measured ?? verdict.distance ?? 0)}″`}
        />
      )}
    </>
  );
}

/** Over each enemy: the chance to hit it, now or after the planned move, or why it cannot be attacked. */
export function Odds({ screen, orders }: Parts) {
  const t = useWords();
  const shots: Partial<Verdict>[] = orders.verdict?.prospects ?? orders.shots;
  return shots.map(({ target = "", legal, hit = 0, cover, refusal }) => {
    const disc = discOf(screen, target);
    const reason = refusal?.id.match(/out-of-sight|stealth/)?.[0];
    const text = legal ? percent(hit) + (cover ? " ▣" : "") : reason && t(`short-${reason}`);
    return disc && text && <Caption key={target} of={disc} text={text} />;
  });
}

/** The attacks that have just been made, with their rolls. */
export function Blows({ fresh }: Parts) {
  // A reroll takes the place of the roll before it.
  const standing = new Map(fresh.map((event) => [String(event.args.line), event]));
  return [...standing.values()].map(({ id, args }, index) => {
    const { line } = args;
    return (
      line && (
        <g key={index} class="wn-blow" data-hit={id === "event-hit" || undefined}>
          <circle cx={line[1]?.[0]} cy={line[1]?.[1]} r={INCH} />
          <Ruler
            points={line}
            kind="legal"
            label={`${id === "event-hit" ? "✸" : "✕"} ${args.attack}–${args.defence}`}
          />
        </g>
      )
    );
  });
}

/** The damage that has just been done, and where models have just been destroyed. */
export function Wounds({ fresh }: Parts) {
  return fresh.map(({ id, args }, index) => {
    const isWound = id === "event-damage" && Boolean(args.amount);
    return (
      (isWound || id === "event-destroyed") &&
      args.at && (
        <Upright key={index} at={args.at} class={isWound ? "wn-wound" : "wn-wreck"}>
          {isWound ? (
            <text>−{args.amount}</text>
          ) : (
            <Glyph path={picture("destroyed")} size={INCH} />
          )}
        </Upright>
      )
    );
  });
}
