/** The rule that is waiting for an answer, and the answers that are no model on the table. */
import { Tile } from "../../../tabletop/tray/Tray";
import { useWords } from "../../../ui/words";
import { CypherCard, RuleCard, Sigil, UnitCard } from "./Cards";
import type { Parts } from "./orders";
import { Portrait } from "./Token";
import { homeOf, nameOf, ruleOf, ruleText, textOf } from "./view";

export function Question({ screen: { view, scenery }, orders, inspect }: Parts) {
  const t = useWords();
  const frame = view.pending?.frames.at(-1);
  const id = ruleOf(frame?.rule ?? "");
  if (!id || !orders.offers.length) return null;
  const [title, text] = [t(`name-${id}`), ruleText(scenery, id)];
  const choices = orders.offers.map((offer) => {
    const { verb, card = "", model = "", choice } = offer;
    const [cypher, profile] = [scenery.cyphers[card], scenery.units[homeOf(model)]];
    const shared = {
      target: choice.routes[0]?.[0] ?? "",
      isLit: true,
      isChosen: offer === orders.staged,
      press: () => orders.take(offer),
    };
    if (verb === "choose" && cypher) {
      return (
        <Tile
          key={card}
          {...shared}
          picture={<Sigil id={card} school={cypher.school} />}
          title={t(`name-${card}`)}
          detail={textOf(t, cypher.text)}
          show={() => inspect(() => <CypherCard id={card} cypher={cypher} />)}
        />
      );
    }
    return (
      shared.target.startsWith("reserve:") &&
      profile && (
        <Tile
          key={model}
          {...shared}
          picture={<Portrait profile={profile} side={profile.seat} />}
          title={nameOf(t, profile)}
          show={() => inspect(() => <UnitCard profile={profile} side={profile.seat} />)}
        />
      )
    );
  });
  // Where there is something else to touch, the prompt has already named the rule.
  const hasRoom = !["attack", "card", "replace", "gate"].includes(frame?.kind ?? "");
  return (
    <>
      {hasRoom && (
        <Tile
          target={`rule:${id}`}
          title={title}
          detail={textOf(t, text)}
          show={() => inspect(() => <RuleCard of={id} title={title} text={text} />)}
        />
      )}
      {choices}
    </>
  );
}

/** Those that are only a word: who goes first, a secondary objective, a standing answer. */
export function Answers({ orders }: Parts) {
  const t = useWords();
  return orders.offers.map((offer) => {
    const { label, routes } = offer.choice;
    const target = routes[0]?.[0];
    return (
      target?.startsWith("answer:") && (
        <Tile
          key={target}
          target={target}
          title={t(label.id, label.args)}
          isLit
          press={() => orders.take(offer)}
        />
      )
    );
  });
}
