/** The rule that is waiting for an answer and what set it off; and the answers that stand. */
import { useEffect, useRef } from "preact/hooks";
import { useWords } from "../../../ui/words";
import { Sigil, UnitCard } from "./Cards";
import type { Parts } from "./orders";
import { Section, Tile } from "./Tile";
import { Portrait } from "./Token";
import { homeOf, nameOf, ruleOf, ruleText, textOf } from "./view";

const CAUSES_TOLD = 2;

export function Question({ screen, orders, act, inspect }: Parts) {
  const t = useWords();
  const { view, scenery } = screen;
  const frame = view.pending?.frames.at(-1);
  const id = ruleOf(frame?.rule ?? "");
  const section = useRef<HTMLElement>(null);
  const question = orders.offers.length > 0 && `${frame?.kind} ${id}`;
  // On a phone it lies below the screen's edge, where nobody would look for it.
  useEffect(
    () => void (question && section.current?.scrollIntoView({ block: "nearest" })),
    [question],
  );
  if (!frame || !id) return null;
  const breaksIn = frame.kind === "offer" || view.pending?.attack || view.pending?.out_of_turn;
  const causes = screen.log.findLast(({ events }) => events.length > 0)?.events ?? [];
  const told = causes.slice(-CAUSES_TOLD).map((event) => t(event.id, event.args));
  return (
    <Section title={t(`name-${id}`)} element={section}>
      <p>{textOf(t, ruleText(scenery, id))}</p>
      {breaksIn && <p class="wn-cause">{told.join(t("sentence-separator"))}</p>}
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

export function StandingAnswers({ screen: { view, viewer }, orders, act }: Parts) {
  const t = useWords();
  const given = Object.entries((viewer !== null && view.sides[viewer]?.answers) || {});
  if (!given.length) return null;
  const lines = given.map(([key, isUsed]) =>
    t(isUsed ? "answer-always" : "answer-never", { effect: ruleOf(key) }),
  );
  const offer = orders.offers.find(({ verb }) => verb === "ask");
  return (
    <Section title={t("standing-answers")}>
      {[...new Set(lines)].map((line) => (
        <small key={line}>{line}</small>
      ))}
      {offer ? (
        <Tile target="answers:ask" isLit press={() => act(offer.choice.action)}>
          {t("order-ask")}
        </Tile>
      ) : (
        <small>{t("how-to-be-asked")}</small>
      )}
    </Section>
  );
}
