/** What the active unit can do besides moving, or the attack that a rule gives a model. */
import { percent } from "../../../ui/percent";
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
  const { screen, orders, inspect } = props;
  const profile = screen.scenery.units[homeOf(model)];
  if (!profile) return null;
  const own = profile.arms.flatMap(({ tool, slot, mode }) => {
    const weapon = profile.weapons[slot];
    if (!weapon) return [];
    const title = nameOf(t, weapon) + (mode && ` + ${t(`name-${mode}`)}`);
    const brief = [...weapon.brief, ...ruleText(screen.scenery, mode)];
    return { name: tool, title, brief, text: weapon.text };
  });
  // A weapon that a rule lends goes by that rule's id.
  const offered = orders.offers.flatMap((offer) => (offer.model === model && offer.weapon) || []);
  const lent = [...new Set(offered)]
    .filter((name) => !own.some((each) => each.name === name))
    .map((name) => ({
      name,
      title: t(`name-${name}`),
      brief: [],
      text: ruleText(screen.scenery, name),
    }));
  return (
    <Section title={`${nameOf(t, profile)} ${model}`}>
      <div class="wn-pair">
        {[...own, ...lent].map(({ name, title, brief, text }) => {
          const aim = { verb: "attack", subject: model, tool: name };
          const isChosen = orders.aim?.subject === model && orders.aim.tool === name;
          const count = orders.offers.filter(
            (offer) => offer.model === model && offer.weapon === name,
          ).length;
          return (
            <Tile
              key={name}
              target={`weapon:${model}:${name}`}
              isLit={count > 0}
              mayTry
              isChosen={isChosen}
              press={() => orders.pick(isChosen ? {} : { aim })}
              show={() => {
                inspect(() => <RuleCard title={title} text={text} />);
                orders.mark(model);
              }}
              hide={() => orders.mark()}
            >
              <span>
                <OwnPicture id={name} />
                <b>{title}</b> {count > 0 && <i class="tag">◎{count}</i>}
                <small>{textOf(t, brief)}</small>
              </span>
            </Tile>
          );
        })}
      </div>
      {orders.aim?.subject === model && <Targets {...props} />}
    </Section>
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
