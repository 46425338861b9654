/** What is drawn on the desk to explain it. None of it can be touched. */

import { percent } from "../../../ui/percent";
import { Upright, useAxes } from "../../../ui/table/MeasuredTable";
import { Label, Ruler } from "../../../ui/table/marks";
import { middleOf, type Point } from "../../../ui/table/shapes";
import { useWords } from "../../../ui/words";
import type { View } from "../types";
import type { Parts } from "./Board";
import type { Offer } from "./command";
import { cm, type Odds } from "./view";

const MOVES = ["event-walk", "event-dash", "event-dodge", "event-break"];
const BLOW_SECONDS = 0.35;

const placeOf = (view: View, label?: string | null) => (label && view.ats[label]?.at) || undefined;

function Ring({ at, r, kind }: { at: Point; r: number; kind: string }) {
  return <circle class={`kj-ring kj-${kind}`} cx={at[0]} cy={at[1]} r={r} />;
}

/** Deployment strips, enemies' zones of control, the allowance, and the weapon's range bands. */
export function Guides({ screen: { view, scenery }, command }: Parts) {
  const { state, sheet, verb, verdict } = command;
  if (view.step === "deploy") {
    return scenery.strips.map(([left, near, right, far], side) => (
      <g key={side} data-side={side} data-acting={side === view.side || undefined}>
        <rect class="kj-strip" x={left} y={near} width={right - left} height={far - near} />
      </g>
    ));
  }
  if (!state?.at || !sheet) return null;
  const allowances: Record<string, number> = {
    walk: sheet.walk,
    dash: sheet.dash,
    break: sheet.walk,
    dodge: scenery.dodge,
  };
  const allowance = verb && allowances[verb];
  const held = scenery.items[state.gear[state.held]?.item ?? ""];
  const gun = Object.values(held?.weapons ?? {}).find(({ fire }) => fire !== "none");
  const muzzle = view.step === "aim" ? state.at : view.step === "move" && verdict?.path.at(-1);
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

export function LastMoves({ screen }: Parts) {
  const events = screen.log.slice(-40).flatMap((entry) => entry.events);
  const recent = events.filter(({ id }) => MOVES.includes(id)).slice(-4);
  return recent.map(({ args }, index) => (
    <g key={index} data-side={screen.sides[args.seat as number]}>
      <Ruler points={args.path as Point[]} kind="past" />
    </g>
  ));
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
export function Aims({ screen: { view, scenery }, command }: Parts) {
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
      {command.shown?.map((offer) => (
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
  const reach = wedge && Math.hypot(wedge[0][0] - from[0], wedge[0][1] - from[1]);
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
export function Chances({ screen: { view, scenery }, command }: Parts) {
  const [, down] = useAxes();
  const { own, shown, verdict } = command;
  const aimedAt = own.flatMap(({ odds }) => odds?.slice(0, 1) ?? []);
  const all: Odds[] = shown?.flatMap(({ odds }) => odds ?? []) ?? verdict?.shots ?? aimedAt;
  const best = new Map([...all].sort((a, b) => a.lands - b.lands).map((odds) => [odds.on, odds]));
  return [...best].map(([label, { need, lands }]) => {
    const at = placeOf(view, label);
    return (
      at && (
        <Label key={label} at={[at[0], at[1] - down * (scenery.radius + 19)]}>
          {`${need}+ ${percent(lands)}`}
        </Label>
      )
    );
  });
}

/** The shots and wounds of the last action, one after another. */
export function Blows({ screen: { view }, fresh }: Parts) {
  let count = 0;
  return fresh.map(({ id, args }, index) => {
    const line = args.line as [Point, Point] | undefined;
    const wounded = id === "event-damage" && placeOf(view, String(args.at).toLowerCase());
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
          <path d={`M${line[0]}L${line[1]}`} />
          {id === "event-hit" ? (
            <circle cx={line[1][0]} cy={line[1][1]} r={40} />
          ) : (
            <Label at={middleOf(line)}>✕</Label>
          )}
        </g>
      )
    );
  });
}
