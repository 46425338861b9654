import { MeasuredTable, Upright } from "../../../tabletop/MeasuredTable";
import { LastMoves } from "../../../tabletop/marks";
import { Ghosts, PLANNED, Suggestions } from "../../../tabletop/Plan";
import { apart, type Point } from "../../../tabletop/shapes";
import type { DrawCard } from "../../../ui/game";
import { pressable } from "../../../ui/pressable";
import { inspectable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import type { Shapes } from "../types";
import { ModelCard } from "./Cards";
import { Ground } from "./Ground";
import { Blows, Evidence, Guides, Odds, Wounds } from "./Marks";
import { moveOf, type Parts } from "./orders";
import { Token } from "./Token";
import { homeOf, INCH, inches, membersOf, nameOf, unitOf } from "./view";

export function Board(props: Parts) {
  const { screen, nearest, orders, inspect } = props;
  const { view, scenery } = screen;
  const onDrag = (handle: string, at: Point) => {
    if (handle.startsWith(PLANNED)) orders.drag(handle.slice(PLANNED.length), at);
    else orders.placeAt(at, orders.plan?.subject === handle ? orders.plan : moveOf(handle));
  };
  // While something is being placed, a finger on the terrain means a place and not a question.
  const describe = (card: DrawCard<Shapes>) => (event: PointerEvent) =>
    (event.pointerType === "mouse" || !orders.plan) && inspect(card);
  const acting =
    view.pending?.frames.at(-1)?.model || membersOf(view, view.pending?.active ?? "")[0];
  const isFromEdge =
    orders.offers.length > 0 && !view.pending && ["set_up", "gate"].includes(view.phase);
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
      <LastMoves screen={screen} most={2} />
      {Object.keys(view.models).map((label) => (
        <Model key={label} label={label} {...props} />
      ))}
      <Suggested {...props} />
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
  const startMove = pressable("", "", true, () => orders.placeAt(model.at, moveOf(label)));
  return (
    <Upright
      at={model.at}
      class="mt-model"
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

function Suggested({ screen, orders: { plan, offers, placeAt } }: Parts) {
  const models = Object.values(screen.view.models);
  return (
    <Suggestions
      offers={offers.filter(({ model, arc }) => (model ?? String(arc)) === plan?.subject)}
      radius={22}
      room={(at) => (models.some((model) => apart(model.at, at) < INCH) ? 0 : 60)}
      onPick={(at) => plan && placeAt(at, { ...plan, bends: [] })}
    />
  );
}

function Planned({ screen, orders }: Parts) {
  const { verdict, plan } = orders;
  return (
    <Ghosts
      by={orders}
      steps={[INCH / 10, INCH]}
      length={(cost) => `${inches(cost)}″`}
      placeOf={({ model }, index) => (index ? plan?.followers?.[model] : plan?.end)}
      onNudge={(model, move, drawnAt) => orders.drag(model, move(drawnAt))}
    >
      {({ model, radius }) => {
        const profile = screen.scenery.units[homeOf(model)];
        const hasCover = verdict?.sheltered?.includes(model);
        return (
          <>
            <circle class="wn-halo" r={radius + 10} />
            {profile && <Token profile={profile} side={profile.seat} hasCover={hasCover} />}
          </>
        );
      }}
    </Ghosts>
  );
}
