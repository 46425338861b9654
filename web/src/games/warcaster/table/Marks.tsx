/** What is drawn over the table besides its models: reach, measurements, odds and blows. */
import { Glyph } from "../../../ui/Icon";
import { percent } from "../../../ui/percent";
import { pressable } from "../../../ui/pressable";
import { Upright, useAxes } from "../../../ui/table/MeasuredTable";
import { Blame, Label, Reach, Ruler } from "../../../ui/table/marks";
import { apart, centreOf, type Point } from "../../../ui/table/shapes";
import { useWords } from "../../../ui/words";
import { picture } from "../pictures";
import type { Parts } from "./orders";
import { discOf, INCH, inches } from "./view";

/** How far the chosen model reaches. */
export function Guides({ screen, orders }: Parts) {
  const { plan, aim, offers, verdict } = orders;
  const from = discOf(screen, aim?.model ?? plan?.subject ?? "");
  const by = aim
    ? orders.shots[0]?.reach
    : (verdict?.allowance ?? offers.find((offer) => offer.allowance)?.allowance);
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

/** The places that the engine suggests. */
export function Suggestions({ screen, orders }: Parts) {
  const t = useWords();
  const { plan, offers } = orders;
  if (!plan) return null;
  const suggested = offers.filter(
    (offer) =>
      offer.at && (offer.verb === "gate" ? String(offer.arc) : offer.model) === plan?.subject,
  );
  const places = new Map(suggested.map(({ at = [0, 0] }) => [at.map(inches).join(), at]));
  const models = Object.values(screen.view.models);
  return [...places].map(([name, at]) => (
    <Upright
      key={name}
      at={at}
      class="wn-suggestion"
      {...pressable(`point:${name}`, t("suggestion", { at: name }), true, () =>
        orders.placeAt(at, { ...plan, bends: [] }),
      )}
    >
      {/* Room for a finger, unless that would cover a model. */}
      <circle r={models.some((model) => apart(model.at, at) < INCH) ? 0 : 60} />
      <circle r={22} />
    </Upright>
  ));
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
  const [, down] = useAxes();
  const shots = orders.verdict?.prospects ?? orders.shots;
  return shots.map(({ target = "", legal, hit = 0, cover, refusal }) => {
    const disc = discOf(screen, target);
    const reason = refusal?.id.match(/out-of-sight|stealth/)?.[0];
    const text = legal ? percent(hit) + (cover ? " ▣" : "") : reason && t(`short-${reason}`);
    return (
      disc &&
      text && (
        <Label key={target} at={[disc.x, disc.y - down * (disc.radius + 40)]}>
          {text}
        </Label>
      )
    );
  });
}

export function LastMoves({ screen }: Parts) {
  const moves = screen.log.flatMap(({ seat, events }) =>
    events
      .filter(({ id }) => id === "event-moved")
      .map(({ args }) => ({ seat, path: args.path as Point[] })),
  );
  return moves.slice(-2).map(({ seat, path }) => (
    <g key={String(path)} data-side={seat}>
      <Ruler points={path} kind="past" />
    </g>
  ));
}

/** The attacks that have just been made, with their rolls. */
export function Blows({ fresh }: Parts) {
  return fresh.map(({ id, args }, index) => {
    const line = args.line as [Point, Point] | undefined;
    return (
      line && (
        <g key={index} class="wn-blow" data-hit={id === "event-hit" || undefined}>
          <circle cx={line[1][0]} cy={line[1][1]} r={INCH} />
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
      (isWound || id === "event-destroyed") && (
        <Upright key={index} at={args.at as Point} class={isWound ? "wn-wound" : "wn-wreck"}>
          {isWound ? (
            <text>−{String(args.amount)}</text>
          ) : (
            <Glyph path={picture("destroyed")} size={INCH} />
          )}
        </Upright>
      )
    );
  });
}
