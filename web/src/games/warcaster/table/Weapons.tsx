/** What the active unit can do besides moving, or the attack that a rule gives a model. */
import type { ComponentChildren } from "preact";
import { percent } from "../../../ui/percent";
import type { Message } from "../../../ui/protocol";
import { useWords } from "../../../ui/words";
import { OwnPicture, RuleCard } from "./Cards";
import type { Parts } from "./orders";
import { pointing, Section, Tile } from "./Tile";
import { homeOf, inches, membersOf, nameOf, ruleText, textOf } from "./view";

export function Weapons(props: Parts) {
  const { view } = props.screen;
  const frame = view.pending?.frames.at(-1);
  const models = frame ? [frame.model] : membersOf(view, view.pending?.active ?? "");
  return (
    <>
      {/* First, since most of them must come before the moves and attacks that they improve. */}
      <Actions {...props} />
      {models.map((model) => (
        <Arms key={model} model={model} {...props} />
      ))}
    </>
  );
}

function Arms({ model, ...props }: Parts & { model: string }) {
  const t = useWords();
  const { scenery } = props.screen;
  const profile = scenery.units[homeOf(model)];
  if (!profile) return null;
  const own = profile.weapons.map((weapon, slot) => {
    const ways = profile.arms.filter((arm) => arm.slot === slot);
    const title = nameOf(t, weapon);
    const [only] = ways;
    if (!only) return null;
    if (ways.length === 1 && !only.mode)
      return (
        <Way key={slot} {...props} {...{ model, title }} tool={only.tool} text={weapon.text}>
          <small>{textOf(t, weapon.brief)}</small>
        </Way>
      );
    return (
      <fieldset key={slot} class="wn-modes">
        <legend>
          <b>{title}</b> <small>{textOf(t, weapon.brief)}</small>
        </legend>
        {ways.map(({ tool, mode, is_spiked }) => (
          <Way
            key={tool}
            {...props}
            {...{ model, tool }}
            title={mode ? t(`name-${mode}`) : title}
            text={mode ? ruleText(scenery, mode) : weapon.text}
          >
            {is_spiked && <small>◆ {t("choice-spike")}</small>}
          </Way>
        ))}
      </fieldset>
    );
  });
  // A weapon that a rule lends goes by that rule's id.
  const { offers, aim } = props.orders;
  const offered = offers.flatMap((offer) => (offer.model === model && offer.weapon) || []);
  const lent = [...new Set(offered)].filter((tool) => !profile.arms.some((it) => it.tool === tool));
  const mode = profile.arms.find(({ tool }) => tool === aim?.tool)?.mode;
  return (
    <Section title={`${nameOf(t, profile)} ${model}`}>
      <div class="wn-pair">
        {own}
        {lent.map((tool) => (
          <Way
            key={tool}
            {...props}
            {...{ model, tool }}
            title={t(`name-${tool}`)}
            text={ruleText(scenery, tool)}
          />
        ))}
      </div>
      {aim?.subject === model && (
        <>
          {mode && <small>{textOf(t, ruleText(scenery, mode))}</small>}
          <Targets {...props} />
        </>
      )}
    </Section>
  );
}

interface WayProps {
  model: string;
  tool: string;
  title: string;
  text: Message[];
  children?: ComponentChildren;
}

/** A weapon, or one of its modes, with the number of enemies that it can attack. */
function Way({ orders, inspect, model, tool, title, text, children }: Parts & WayProps) {
  const isChosen = orders.aim?.subject === model && orders.aim.tool === tool;
  const count = orders.offers.filter((it) => it.model === model && it.weapon === tool).length;
  return (
    <Tile
      target={`weapon:${model}:${tool}`}
      isLit={count > 0}
      mayTry
      isChosen={isChosen}
      press={() => orders.pick(isChosen ? {} : { aim: { verb: "attack", subject: model, tool } })}
      show={() => {
        inspect(() => <RuleCard title={title} text={text} />);
        orders.mark(model);
      }}
      hide={() => orders.mark()}
    >
      <span>
        <OwnPicture id={tool} />
        <b>{title}</b> {count > 0 && <i class="tag">◎{count}</i>}
        {children}
      </span>
    </Tile>
  );
}

/** A squad's spike is offered once, whichever of its models has it. */
function Actions({ screen, orders, act }: Parts) {
  const t = useWords();
  const offers = new Map(
    orders.offers.flatMap((offer) => (offer.spike ? [[offer.spike, offer]] : [])),
  );
  if (!offers.size) return null;
  const tiles = [...offers].map(([id, { choice }]) => (
    <Tile key={id} target={`spike:${id}`} isLit press={() => act(choice.action)}>
      <span>
        <OwnPicture id={id} />
        <b>{t(`name-${id}`)}</b>
        <small>{textOf(t, ruleText(screen.scenery, id))}</small>
      </span>
    </Tile>
  ));
  return <Section title={t("spikes-and-actions")}>{tiles}</Section>;
}

/** Whom the chosen weapon or Fury can attack, likeliest kill first. */
export function Targets(props: Parts) {
  const { screen, orders, act } = props;
  const t = useWords();
  if (!orders.aim || !orders.isJudged) return null;
  const shots = orders.shots
    .filter((shot) => shot.legal)
    .sort((a, b) => (b.kill ?? 0) - (a.kill ?? 0));
  return (
    <div class="wn-targets">
      {shots.length === 0 && <p>{t("no-targets")}</p>}
      {shots.map(({ target = "", also = [], ...shot }) => {
        const profile = screen.scenery.units[homeOf(target)];
        const odds = {
          ...shot,
          distance: inches(shot.distance ?? 0),
          hit: percent(shot.hit ?? 0),
          kill: percent(shot.kill ?? 0),
        };
        return (
          profile && (
            <Tile
              key={target}
              target={`target:${target}`}
              isLit
              press={() => act(shot.action)}
              {...pointing(props, target)}
            >
              <span>
                <b>
                  {nameOf(t, profile)} {target}
                </b>{" "}
                {shot.cover && `▣ ${t("name-cover")}`}
                <small>{t("aim-odds", odds)}</small>
                {also.length > 0 && <small>{t("also-hits", { models: also.join(" ") })}</small>}
              </span>
            </Tile>
          )
        );
      })}
    </div>
  );
}
