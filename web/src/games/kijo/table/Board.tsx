import { MeasuredTable, Upright } from "../../../tabletop/MeasuredTable";
import { LastMoves } from "../../../tabletop/marks";
import { Ghosts, PLANNED, Suggestions } from "../../../tabletop/Plan";
import { placesOf } from "../../../tabletop/shapes";
import { Glyph } from "../../../ui/Icon";
import { pressable } from "../../../ui/pressable";
import { inspectable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { picture } from "../pictures";
import { ItemCard } from "./Cards";
import { Figures, Furnished } from "./Desk";
import { Aims, Blows, Chances, Guides, Melees, Smoke } from "./Marks";
import type { Parts } from "./orders";
import { cardOf } from "./Sheets";
import { Token } from "./Token";
import { CM, cm, nameOf } from "./view";

export function Board(props: Parts) {
  const { screen, nearest, orders } = props;
  const { view } = screen;
  const { way, offers, own } = orders;
  return (
    <MeasuredTable
      width={view.field.width}
      depth={view.field.depth}
      turned={screen.sides[nearest] === 1}
      focus={orders.state?.at ?? undefined}
      onTap={orders.placeAt}
      onDrag={(handle, at) => orders.drag(handle.replace(PLANNED, ""), at)}
    >
      <clipPath id="kj-desk">
        <rect width={view.field.width} height={view.field.depth} />
      </clipPath>
      <g clip-path="url(#kj-desk)">
        <Furnished desk={view.field} />
        <g class="kj-marks">
          <Guides {...props} />
          <LastMoves screen={screen} most={4} />
          <Melees {...props} />
          <Aims {...props} />
        </g>
      </g>
      <Figures pieces={view.field.pieces} />
      <Litter {...props} />
      {Object.keys(view.ats).map((label) => (
        <Model key={label} label={label} {...props} />
      ))}
      <Suggestions
        offers={(way?.verb === "deploy" ? offers : own).filter(({ verb }) => verb === way?.verb)}
        radius={7}
        room={() => 12}
        onPick={(end) => orders.set({ end, bends: [] })}
      />
      <Anchors {...props} />
      <Planned {...props} />
      <g class="kj-marks">
        <Smoke {...props} />
        <Chances {...props} />
        <Blows key={screen.revision} {...props} />
      </g>
    </MeasuredTable>
  );
}

function Model({ label, screen, orders, inspect }: Parts & { label: string }) {
  const t = useWords();
  const [state, sheet] = [screen.view.ats[label], screen.scenery.sheets[label]];
  if (!state?.at || !sheet) return null;
  const { profile } = sheet.design;
  if (!state.hp) {
    return (
      <Upright at={state.at} class="kj-wreck">
        <Token profile={profile} />
      </Upright>
    );
  }
  const name = t("at-facts", {
    at: label.toUpperCase(),
    name: nameOf(t, sheet.design),
    hp: state.hp,
  });
  const canDrag = orders.way && orders.way.verb !== "smoke" && orders.actors.includes(label);
  const leave = () => orders.pointAt([]);
  return (
    <Upright
      at={state.at}
      class="mt-model"
      data-handle={canDrag ? label : undefined}
      data-chosen={label === orders.chosen || undefined}
      {...pressable(`at:${label}`, name, orders.isLit(label), () => orders.touch(label))}
      {...inspectable(() => {
        inspect((now) => cardOf(now, label));
        orders.pointAt(orders.attacksOn(label));
      })}
      onPointerLeave={leave}
      onFocusOut={leave}
    >
      <circle class="kj-halo-edge" r={screen.scenery.radius + 6} />
      <circle class="kj-halo" r={screen.scenery.radius + 6} />
      <Token {...{ profile, label, state }} side={sheet.side} health={state.hp / sheet.hp} />
    </Upright>
  );
}

/** Dropped items, fanned out so that they show from under whoever dropped them. */
function Litter({ screen: { view, scenery }, orders, touching, act, inspect }: Parts) {
  const t = useWords();
  return view.dropped.map(({ at, gear }, index) => {
    const offer = orders.own.find((each) => each.dropped === index);
    const item = scenery.items[gear.item];
    const target = `dropped:${index}`;
    const pickUp = () => {
      if (offer) act(offer.choice.action);
      else if (orders.way) orders.placeAt(at);
      else orders.miss(target);
    };
    return (
      <Upright key={index} at={at} class="kj-litter">
        <g
          transform={`rotate(${30 + index * 50}) translate(36 0) rotate(${-30 - index * 50})`}
          {...pressable(
            target,
            t(`name-${gear.item}`),
            !!offer || touching.next.has(target),
            pickUp,
          )}
          {...inspectable(() => item && inspect(() => <ItemCard id={gear.item} item={item} />))}
        >
          <circle r={14} />
          <Glyph {...picture(gear.item)} size={21} />
        </g>
      </Upright>
    );
  });
}

/** Every listed place, unseen, so that a hint can ring one whose dot is not being shown. */
function Anchors({ orders, screen: { scenery } }: Parts) {
  return [...placesOf(orders.offers)].map(([name, [cx, cy]]) => (
    <circle
      key={name}
      data-target={`point:${name}`}
      {...{ cx, cy }}
      r={scenery.radius / 2}
      fill="none"
    />
  ));
}

function Planned({ screen: { scenery }, orders }: Parts) {
  const t = useWords();
  const { sheet, state, way, picked, isReady } = orders;
  if (!sheet || !state || !way) return null;
  const pose = way.takes_pose ? orders.pose : state.pose;
  return (
    <Ghosts
      by={orders}
      steps={[CM, 5 * CM]}
      length={(cost) => t("centimetres", { cm: cm(cost) })}
      onNudge={(_, move, drawnAt) =>
        orders.placeAt(move(isReady ? drawnAt : (picked.end ?? drawnAt)))
      }
    >
      {() =>
        way.verb === "smoke" ? (
          <circle class="kj-cloud" r={scenery.smoke} />
        ) : (
          <>
            <circle class="kj-halo" r={scenery.radius + 6} />
            <Token
              profile={sheet.design.profile}
              side={sheet.side}
              state={{ ...state, pose, dashed: way.verb === "dash" }}
            />
          </>
        )
      }
    </Ghosts>
  );
}
