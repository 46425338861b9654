/** What the active unit can do besides moving, or the attack that a rule gives a model. */
import { Tile } from "../../../tabletop/tray/Tray";
import { percent } from "../../../ui/percent";
import type { Message } from "../../../ui/protocol";
import { useWords, type Words } from "../../../ui/words";
import { RuleCard } from "./Cards";
import type { Parts } from "./orders";
import { Portrait } from "./Token";
import { homeOf, membersOf, nameOf, ruleText, textOf } from "./view";

/** A weapon, or one of its modes, in one model's hands. */
interface Way {
  model: string;
  tool: string;
  title: string;
  brief: Message[];
  text: Message[];
  isSpiked?: boolean;
}

/** With a target, the weapons that can attack it. Without, all of them, the usable first. */
export function Weapons(props: Parts) {
  const t = useWords();
  const { screen, orders, inspect } = props;
  const { view, scenery } = screen;
  const { offers, aim, target } = orders;
  const frame = view.pending?.frames.at(-1);
  const models = frame ? [frame.model] : membersOf(view, view.pending?.active ?? "");
  const attacksWith = ({ model, tool }: Way) =>
    offers.filter(
      (it) => it.model === model && it.weapon === tool && it.target === (target ?? it.target),
    );
  const ways = models.flatMap((model) => waysOf(t, props, model));
  const usable = ways.filter((way) => attacksWith(way).length);
  const shown = target ? usable : [...usable, ...ways.filter((way) => !usable.includes(way))];

  return shown.map((way) => {
    const { model, tool, title, brief, text, isSpiked } = way;
    const profile = scenery.units[homeOf(model)];
    const isChosen = aim?.subject === model && aim.tool === tool;
    const odds = target && orders.oddsOf(attacksWith(way)[0]);
    // A squad has many tiles, which are kept narrow.
    const number = models.length > 1 && model.split(".")[1];
    const reach = odds || number ? [] : brief.slice(0, 1);
    const fact = [
      number && `#${number}`,
      odds && `${percent(odds.hit ?? 0)} / ${percent(odds.kill ?? 0)}`,
      textOf(t, reach),
    ];
    return (
      <Tile
        key={`${model} ${tool}`}
        target={`weapon:${model}:${tool}`}
        title={isSpiked ? `${title} ◆` : title}
        picture={
          models.length > 1 && profile ? (
            <Portrait profile={profile} side={profile.seat} />
          ) : undefined
        }
        fact={fact.filter(Boolean).join(" ")}
        detail={textOf(t, brief.slice(reach.length))}
        isLit={usable.includes(way)}
        isChosen={isChosen}
        press={() =>
          orders.pick(
            isChosen && !target ? {} : { target, aim: { verb: "attack", subject: model, tool } },
          )
        }
        show={() => {
          inspect(() => <RuleCard title={title} text={text} of={tool} />);
          orders.mark(model);
        }}
        hide={() => orders.mark()}
      />
    );
  });
}

function waysOf(t: Words, { screen: { scenery }, orders }: Parts, model: string): Way[] {
  const { weapons = [], arms = [] } = scenery.units[homeOf(model)] ?? {};
  const own = arms.flatMap(({ tool, slot, mode, is_spiked }) => {
    const weapon = weapons[slot];
    if (!weapon) return [];
    const name = nameOf(t, weapon) || t("nameless-weapon");
    const rule = mode ? ruleText(scenery, mode) : [];
    const title = mode ? t("weapon-in-mode", { weapon: name, mode }) : name;
    const brief = mode ? [...weapon.brief.slice(0, 1), ...rule] : weapon.brief;
    return { model, tool, title, brief, text: mode ? brief : weapon.text, isSpiked: is_spiked };
  });
  // A weapon that a rule lends goes by that rule's id.
  const offered = orders.offers.flatMap((it) => (it.model === model && it.weapon) || []);
  const lent = [...new Set(offered)]
    .filter((tool) => !arms.some((it) => it.tool === tool))
    .map((tool) => {
      return { model, tool, title: t(`name-${tool}`), brief: [], text: ruleText(scenery, tool) };
    });
  return [...own, ...lent];
}

/** A squad's spike is offered once, whichever of its models has it. */
export function Spikes({ screen, orders, inspect }: Parts) {
  const t = useWords();
  const offers = orders.offers.filter(({ spike }) => spike);
  const firsts = offers.filter((it) => it === offers.find(({ spike }) => spike === it.spike));
  return firsts.map((offer) => {
    const { spike: id = "", verb } = offer;
    const [title, text] = [t(`name-${id}`), ruleText(screen.scenery, id)];
    return (
      <Tile
        key={id}
        target={`spike:${id}`}
        title={title}
        fact={`${verb === "spike" ? "◆ " : ""}${t(`choice-${verb}`)}`}
        detail={textOf(t, text)}
        isLit
        isChosen={orders.staged?.spike === id}
        press={() => orders.take(offer)}
        show={() => inspect(() => <RuleCard title={title} text={text} of={id} />)}
      />
    );
  });
}
