/** The rule that is waiting for an answer, and the cards or models to choose among. */
import { useWords } from "../../../ui/words";
import { Sigil, UnitCard } from "./Cards";
import type { Parts } from "./orders";
import { Section, Tile } from "./Tile";
import { Portrait } from "./Token";
import { homeOf, nameOf, ruleOf, ruleText, textOf } from "./view";

export function Question({ screen, orders, act, inspect }: Parts) {
  const t = useWords();
  const { view, scenery } = screen;
  const frame = view.pending?.frames.at(-1);
  const id = ruleOf(frame?.rule ?? "");
  if (!frame || !id) return null;
  return (
    <Section title={t(`name-${id}`)}>
      <small>{textOf(t, ruleText(scenery, id))}</small>
      {orders.offers.map(({ verb, card = "", model = "", choice }) => {
        const [cypher, profile] = [scenery.cyphers[card], scenery.units[homeOf(model)]];
        const press = () => act(choice.action);
        if (verb === "choose" && cypher)
          return (
            <Tile key={card} target={`choose:${card}`} isLit press={press}>
              <Sigil id={card} school={cypher.school} />
              <span>
                <b>{t(`name-${card}`)}</b>
                <small>{textOf(t, cypher.text)}</small>
              </span>
            </Tile>
          );
        if (verb !== "pick" || frame.kind !== "replace" || !profile) return null;
        const show = () => inspect(() => <UnitCard {...{ profile }} side={profile.seat} />);
        return (
          <Tile key={model} target={`reserve:${model}`} isLit press={press} show={show}>
            <Portrait profile={profile} side={profile.seat} />
            <b>{nameOf(t, profile)}</b>
          </Tile>
        );
      })}
    </Section>
  );
}
