/** What is drawn on the desk to explain it. None of it can be touched. */

import { Upright } from "../../../tabletop/MeasuredTable";
import { Caption, Label, Ruler } from "../../../tabletop/marks";
import { apart, middleOf, type Point } from "../../../tabletop/shapes";
import { percent } from "../../../ui/percent";
import { useWords } from "../../../ui/words";
import type { View } from "../types";
import type { Offer, Parts } from "./orders";
import { cm } from "./view";

const BLOW_SECONDS = 0.35;

const placeOf = (view: View, label?: string | null) => (label && view.ats[label]?.at) || undefined;

function Ring({ at, r, kind }: { at: Point; r: number; kind: string }) {
  return <circle class={`kj-ring kj-${kind}`} cx={at[0]} cy={at[1]} r={r} />;
}

/** Deployment strips, enemies' zones of control, the allowance, and the weapon's range bands. */
export function Guides({ screen: { view, scenery }, orders }: Parts) {
  const { state, sheet, way, verdict } = orders;
  if (view.step === "deploy") {
    return scenery.strips.map(([left, near, right, far], side) => (
      <g key={side} data-side={side} data-acting={side === view.side || undefined}>
        <rect class="kj-strip" x={left} y={near} width={right - left} height={far - near} />
      </g>
    ));
  }
  if (!state?.at || !sheet) return null;
  const allowance = way?.reach;
  const held = scenery.items[state.gear[state.held]?.item ?? ""];
  const gun = Object.values(held?.weapons ?? {}).find(({ fire }) => fire !== "none");
  const muzzle = view.step === "aim" ? state.at : view.step === "move" && verdict?.path?.at(-1);
  return (
    <>
      {allowance && <Ring at={state.at} r={allowance} kind="allowance" />}
      {allowance &&
        Object.entries(scenery.sheets).map(([label, { side, zone }]) => {
          const { at, hp } = view.ats[label] ?? {};
          return (
            side !== sheet.side &&
            at &&
            !!hp && (
              <g key={label} data-side={side}>
                <Ring at={at} r={zone} kind="zone" />
              </g>
            )
          );
        })}
      {gun && muzzle && (
        <g data-faint={view.step === "move" || undefined}>
          <Ring at={muzzle} r={gun.maximum} kind="maximum" />
          <Ring at={muzzle} r={gun.effective} kind="effective" />
        </g>
      )}
    </>
  );
}

export function Melees({ screen: { view } }: Parts) {
  return Object.entries(view.ats).flatMap(([label, { at, foes }]) =>
    foes.map((foe) => {
      const other = placeOf(view, foe);
      return (
        label < foe &&
        at &&
        other && <path key={label + foe} class="kj-melee" d={`M${at}L${other}`} />
      );
    }),
  );
}

/** The attacks that have been declared, and those being considered. */
export function Aims({ screen: { view, scenery }, orders }: Parts) {
  const waiting = [...(view.pending?.declared ?? []), view.pending?.attack ?? []].flat();
  return (
    <>
      {waiting.map(({ by, target, at }) => {
        const [from, to] = [placeOf(view, by), at ?? placeOf(view, target)];
        return (
          from &&
          to && (
            <g key={by} data-side={scenery.sheets[by]?.side}>
              <path class="kj-declared" d={`M${(scenery.lines[by] ?? [from, to]).join("L")}`} />
              <Ring at={to} r={at ? scenery.smoke : scenery.radius + 11} kind="declared" />
            </g>
          )
        );
      })}
      {orders.shown?.map((offer) => (
        <Area key={offer.choice.action} view={view} offer={offer} />
      ))}
    </>
  );
}

function Area({ view, offer }: { view: View; offer: Offer }) {
  const t = useWords();
  const [from, to] = [placeOf(view, offer.by), placeOf(view, offer.target)];
  if (!from || !to) return null;
  const { wedge, blast, range, swing } = offer;
  const reach = wedge?.[0] && apart(wedge[0], from);
  return (
    <>
      {wedge && (
        <path
          class="kj-area"
          data-swing={swing}
          d={`M${from}L${wedge[0]}A${reach} ${reach} 0 0 ${+(swing === "left")} ${wedge[1]}Z`}
        />
      )}
      {blast && <circle class="kj-area" cx={to[0]} cy={to[1]} r={blast} />}
      <Ruler
        points={offer.line ?? [from, to]}
        kind="legal"
        label={range ? t("centimetres", { cm: cm(range) }) : undefined}
      />
    </>
  );
}

export function Smoke({ screen: { view, scenery } }: Parts) {
  return view.smoke.map(([x, y], index) => (
    <circle key={index} class="kj-cloud" cx={x} cy={y} r={scenery.smoke} />
  ));
}

/** Over each possible victim: the face needed, and the chance that the hit lands. */
export function Chances({ screen: { view, scenery }, orders }: Parts) {
  const { own, shown, verdict } = orders;
  const aimedAt = own.flatMap(({ odds }) => odds?.slice(0, 1) ?? []);
  const all = shown?.flatMap(({ odds }) => odds ?? []) ?? verdict?.shots ?? aimedAt;
  const best = new Map([...all].sort((a, b) => a.lands - b.lands).map((odds) => [odds.on, odds]));
  return [...best].map(([label, { need, lands }]) => {
    const at = placeOf(view, label);
    const base = at && { x: at[0], y: at[1], radius: scenery.radius };
    return base && <Caption key={label} of={base} text={`${need}+ ${percent(lands)}`} />;
  });
}

/** The shots and wounds of the last action, one after another. */
export function Blows({ screen: { view }, fresh }: Parts) {
  let count = 0;
  return fresh.map(({ id, args }, index) => {
    const { line } = args;
    const wounded = id === "event-damage" && placeOf(view, args.at?.toLowerCase());
    const style = { "--delay": `${(line ? count++ : Math.max(0, count - 0.5)) * BLOW_SECONDS}s` };
    if (wounded) {
      return (
        <Upright key={index} at={wounded}>
          <text class="kj-wound" style={style}>{`−${args.points}`}</text>
        </Upright>
      );
    }
    return (
      line && (
        <g key={index} class="kj-blow" style={style} data-hit={id === "event-hit" || undefined}>
          <path d={`M${line.join("L")}`} />
          {id === "event-hit" ? (
            <circle cx={line[1]?.[0]} cy={line[1]?.[1]} r={40} />
          ) : (
            <Label at={middleOf(line)}>✕</Label>
          )}
        </g>
      )
    );
  });
}
