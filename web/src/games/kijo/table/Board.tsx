import { useEffect, useRef } from "preact/hooks";
import { Glyph } from "../../../ui/Icon";
import { ghostly, NUDGES, pressable } from "../../../ui/pressable";
import { MeasuredTable, Upright, useAxes } from "../../../ui/table/MeasuredTable";
import { Label, Ruler } from "../../../ui/table/marks";
import { inspectable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { picture } from "../pictures";
import { ItemCard } from "./Cards";
import type { Command } from "./command";
import { Figures, Furnished } from "./Desk";
import { Aims, Blows, Chances, Guides, LastMoves, Melees, Smoke } from "./Marks";
import { cardOf } from "./Sheets";
import { Token } from "./Token";
import { CM, cm, nameOf, type Props } from "./view";

export type Parts = Props & { command: Command };

export function Board(props: Parts) {
  const { screen, nearest, command } = props;
  const { view } = screen;
  return (
    <MeasuredTable
      width={view.field.width}
      depth={view.field.depth}
      turned={screen.sides[nearest] === 1}
      focus={command.state?.at ?? undefined}
      onTap={command.placeAt}
      onDrag={command.drag}
    >
      <clipPath id="kj-desk">
        <rect width={view.field.width} height={view.field.depth} />
      </clipPath>
      <g clip-path="url(#kj-desk)">
        <Furnished desk={view.field} />
        <g class="kj-marks">
          <Guides {...props} />
          <LastMoves {...props} />
          <Melees {...props} />
          <Aims {...props} />
        </g>
      </g>
      <Figures pieces={view.field.pieces} />
      <Litter {...props} />
      {Object.keys(view.ats).map((label) => (
        <Model key={label} label={label} {...props} />
      ))}
      <Suggestions {...props} />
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

function Model({ label, screen, command, inspect }: Parts & { label: string }) {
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
  const canDrag = command.verb && command.verb !== "smoke" && command.actors.includes(label);
  const leave = () => command.pointAt([]);
  return (
    <Upright
      at={state.at}
      class="kj-model"
      data-handle={canDrag ? label : undefined}
      data-chosen={label === command.chosen || undefined}
      {...pressable(`at:${label}`, name, command.isLit(label), () => command.touch(label))}
      {...inspectable(() => {
        inspect((now) => cardOf(now, label));
        command.pointAt(command.attacksOn(label));
      })}
      onPointerLeave={leave}
      onFocusOut={leave}
    >
      <circle class="kj-halo" r={screen.scenery.radius + 6} />
      <Token {...{ profile, label, state }} side={sheet.side} health={state.hp / sheet.hp} />
    </Upright>
  );
}

/** Dropped items, fanned out so that they show from under whoever dropped them. */
function Litter({ screen: { view, scenery }, command, touching, act, inspect }: Parts) {
  const t = useWords();
  return view.dropped.map(({ at, gear }, index) => {
    const offer = command.own.find((each) => each.verb === "take" && each.index === index);
    const item = scenery.items[gear.item];
    const target = `dropped:${index}`;
    const pickUp = () => {
      if (offer) act(offer.choice.action);
      else if (command.verb) command.placeAt(at);
      else command.miss(target);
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
          <Glyph path={picture(gear.item)} size={21} />
        </g>
      </Upright>
    );
  });
}

function Suggestions({ command }: Parts) {
  const t = useWords();
  const { verb, own } = command;
  const listed = verb === "deploy" ? command.offers : own;
  const places = new Map(
    listed.flatMap((offer) =>
      offer.verb === verb && offer.at ? [[`${offer.at.map(cm)}`, offer.at]] : [],
    ),
  );
  return [...places].map(([name, end]) => (
    <Upright
      key={name}
      at={end}
      class="kj-suggestion"
      {...pressable(`point:${name}`, t("suggestion", { at: name }), true, () =>
        command.set({ end, bends: [] }),
      )}
    >
      <circle r={7} />
    </Upright>
  ));
}

/** Every listed place, unseen, so that a hint can ring one whose dot is not being shown. */
function Anchors({ command, screen }: Parts) {
  return command.offers.map(
    ({ at, choice }) =>
      at && (
        <circle
          key={choice.action}
          data-target={`point:${at.map(cm)}`}
          cx={at[0]}
          cy={at[1]}
          r={screen.scenery.radius / 2}
          fill="none"
        />
      ),
  );
}

/** The ghost of an AT where it would end, to drag, nudge or confirm. */
function Planned({ screen, command }: Parts) {
  const t = useWords();
  const axes = useAxes();
  const ghost = useRef<SVGGElement>(null);
  const { verdict, chosen, sheet, state, verb, draft } = command;
  const at = draft.end && verdict?.path.at(-1);
  // After a place is picked by key, the arrows should nudge it and Enter should confirm it.
  useEffect(() => {
    if (at && document.activeElement?.matches(".kj-suggestion:focus-visible")) {
      ghost.current?.querySelector<SVGElement>("[data-handle]")?.focus();
    }
  }, [at]);
  if (!at || !verdict || !chosen || !sheet || !state) return null;

  const kind = verdict.refusal ? "refused" : "legal";
  const press = ghostly("planned", t("planned", { at: chosen.toUpperCase() }), command.confirm);
  const onKeyDown = (event: KeyboardEvent) => {
    const [nudge, step] = [NUDGES[event.key], event.shiftKey ? 5 * CM : CM];
    if (!nudge) return press.onKeyDown(event);
    event.preventDefault();
    const [x, y] = command.isReady ? at : (draft.end ?? at);
    command.placeAt([x + nudge[0] * axes[0] * step, y + nudge[1] * axes[1] * step]);
  };
  const pose = verb === "walk" || verb === "deploy" ? command.pose : state.pose;
  return (
    <g class="kj-plan" data-kind={kind} ref={ghost}>
      {state.at && verdict.cost !== undefined && (
        <>
          <Ruler points={[state.at, ...verdict.path]} kind={kind} />
          <Label at={[at[0], at[1] + axes[1] * (screen.scenery.radius + 18)]}>
            {t("centimetres", { cm: cm(verdict.cost) })}
          </Label>
        </>
      )}
      <Upright at={at} data-handle={chosen} {...press} onKeyDown={onKeyDown}>
        {verb === "smoke" ? (
          <circle class="kj-cloud" r={screen.scenery.smoke} />
        ) : (
          <>
            <circle class="kj-halo" r={screen.scenery.radius + 6} />
            <Token
              profile={sheet.design.profile}
              side={sheet.side}
              state={{ ...state, pose, dashed: verb === "dash" }}
            />
          </>
        )}
      </Upright>
    </g>
  );
}
