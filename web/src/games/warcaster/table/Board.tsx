import { useEffect, useRef } from "preact/hooks";
import type { DrawCard } from "../../../ui/game";
import { ghostly, NUDGES, pressable } from "../../../ui/pressable";
import { MeasuredTable, Upright, useAxes } from "../../../ui/table/MeasuredTable";
import { Ruler } from "../../../ui/table/marks";
import { centreOf, type Point } from "../../../ui/table/shapes";
import { inspectable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { ModelCard } from "./Cards";
import { Ground } from "./Ground";
import { Blows, Evidence, Guides, LastMoves, Odds, Suggestions, Wounds } from "./Marks";
import { type Parts, planFor } from "./orders";
import { Token } from "./Token";
import type { Shapes } from "./view";
import { homeOf, INCH, inches, membersOf, nameOf, unitOf } from "./view";

const PLANNED = "planned:";

export function Board(props: Parts) {
  const { screen, nearest, orders, inspect } = props;
  const { view, scenery } = screen;
  const onDrag = (handle: string, at: Point) => {
    if (handle.startsWith(PLANNED)) orders.drag(handle.slice(PLANNED.length), at);
    else
      orders.placeAt(at, orders.plan?.subject === handle ? orders.plan : planFor("move", handle));
  };
  // While something is being placed, a finger on the terrain means a place and not a question.
  const describe = (card: DrawCard<Shapes>) => (event: PointerEvent) =>
    (event.pointerType === "mouse" || !orders.plan) && inspect(card);
  const [acting] = membersOf(view, view.pending?.active ?? "");
  const isFromEdge = orders.offers.length > 0 && ["set_up", "gate"].includes(view.phase);
  return (
    <MeasuredTable
      width={scenery.width}
      depth={scenery.width}
      turned={nearest !== view.south}
      focus={orders.plan?.end ?? view.models[acting ?? ""]?.at}
      onTap={orders.tap}
      onDrag={onDrag}
    >
      <Ground
        view={view}
        scenery={scenery}
        litZone={isFromEdge ? screen.viewer : null}
        describe={describe}
      />
      <Guides {...props} />
      <LastMoves {...props} />
      {Object.keys(view.models).map((label) => (
        <Model key={label} label={label} {...props} />
      ))}
      <Suggestions {...props} />
      <Planned {...props} />
      <Evidence {...props} />
      <Odds {...props} />
      <g key={screen.revision}>
        <Blows {...props} />
        <Wounds {...props} />
      </g>
    </MeasuredTable>
  );
}

function Model({ label, screen, orders, inspect }: Parts & { label: string }) {
  const t = useWords();
  const { view, scenery } = screen;
  const [model, profile, unit] = [
    view.models[label],
    scenery.units[homeOf(label)],
    view.units[unitOf(view, label)],
  ];
  if (!model || !profile) return null;
  const canMove = orders.movers.includes(label);
  const name = `${nameOf(t, profile)} ${label}`;
  const press = pressable(`model:${label}`, "", orders.isLit(label), () => orders.touch(label));
  // The keyboard cannot point at a place, so it starts a move from where the model stands.
  const startMove = pressable("", "", true, () => orders.placeAt(model.at, planFor("move", label)));
  return (
    <Upright
      at={model.at}
      class="wn-model"
      data-handle={canMove ? label : undefined}
      data-active={unitOf(view, label) === view.pending?.active || undefined}
      data-marked={[label, unitOf(view, label)].includes(orders.marked ?? "") || undefined}
      {...press}
      onKeyDown={(canMove ? startMove : press).onKeyDown}
      {...inspectable(() => {
        inspect((now) => <ModelCard screen={now} label={label} />);
        orders.pointAt(label);
      })}
    >
      {/* Not a label, which would have to repeat the numbers on the base. */}
      <title>{name}</title>
      <circle class="wn-halo" r={profile.radius + 14} />
      <Token profile={profile} side={profile.seat} model={model} unit={unit} />
    </Upright>
  );
}

function Planned({ screen, orders }: Parts) {
  const t = useWords();
  const axes = useAxes();
  const { verdict, plan } = orders;
  const ghosts = useRef<SVGGElement>(null);
  const leader = plan?.end && verdict?.spots && `${plan.subject} ${plan.end}`;
  // After a place is picked by key, the arrows should nudge it and Enter should confirm it.
  useEffect(() => {
    if (leader && document.activeElement?.matches(".measured :focus-visible:not(.wn-plan *)")) {
      ghosts.current?.querySelector<SVGElement>("[data-handle]")?.focus();
    }
  }, [leader]);
  if (!plan?.end || !verdict?.spots) return null;
  const kind = verdict.legal ? "legal" : "refused";
  return (
    <g class="wn-plan" data-kind={kind} ref={ghosts}>
      {verdict.spots.map((spot, index) => {
        const profile = screen.scenery.units[homeOf(spot.model)];
        // Drawn where the pointer is, without waiting for the verdict.
        const at = (index ? plan.followers[spot.model] : plan.end) ?? centreOf(spot);
        const press = ghostly(
          PLANNED + spot.model,
          t("planned", { model: spot.model }),
          orders.confirm,
        );
        const onKeyDown = (event: KeyboardEvent) => {
          const [nudge, step] = [NUDGES[event.key], event.shiftKey ? INCH : INCH / 10];
          if (!nudge) return press.onKeyDown(event);
          event.preventDefault();
          orders.drag(spot.model, [
            at[0] + nudge[0] * axes[0] * step,
            at[1] + nudge[1] * axes[1] * step,
          ]);
        };
        return (
          profile && (
            <Upright
              key={spot.model}
              at={at}
              data-handle={PLANNED + spot.model}
              {...press}
              onKeyDown={onKeyDown}
            >
              <circle class="wn-halo" r={profile.radius + 10} />
              <Token
                profile={profile}
                side={profile.seat}
                hasCover={verdict.sheltered?.includes(spot.model)}
              />
            </Upright>
          )
        );
      })}
      {verdict.path && (
        <Ruler points={verdict.path} kind={kind} label={`${inches(verdict.cost ?? 0)}″`} />
      )}
    </g>
  );
}
