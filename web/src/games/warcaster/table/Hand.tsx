import { Fragment } from "preact";
import { useWords } from "../../../ui/words";
import { CypherCard, Sigil } from "./Cards";
import type { Parts } from "./orders";
import { pointing, Section, Tile } from "./Tile";
import { homeOf, nameOf, textOf } from "./view";
import { Targets } from "./Weapons";

export function Hand(props: Parts) {
  const t = useWords();
  const { view, viewer } = props.screen;
  const { offers, card: chosen } = props.orders;
  const partings = offers.filter(
    ({ verb = "", card }) => ["discard", "give"].includes(verb) && card === chosen,
  );
  const row = (card: string) => <Held key={card} card={card} {...props} />;
  // The other hand is in the view only when a replay shows everything.
  return view.sides.map(({ hand, held = [] }, seat) => {
    const cards = hand.filter((card) => card !== null);
    return (
      <Fragment key={seat}>
        {held.length > 0 && <Section title={t("held-by-adept", { seat })}>{held.map(row)}</Section>}
        {cards.length > 0 && (
          <Section title={t(seat === viewer ? "hand" : "hand-of", { seat })}>
            {cards.map(row)}
            {/* Below them all, so that they never take the place of the next card to be read. */}
            {seat === viewer &&
              partings.map(({ verb, choice }) => (
                <Tile
                  key={verb}
                  target={`${verb}:${chosen}`}
                  isLit
                  press={() => props.act(choice.action)}
                >
                  {t(`order-${verb}`, { card: chosen })}
                </Tile>
              ))}
          </Section>
        )}
      </Fragment>
    );
  });
}

function Held({ card, ...props }: Parts & { card: string }) {
  const t = useWords();
  const { screen, orders, inspect, touching } = props;
  const { scenery } = screen;
  const cypher = scenery.cyphers[card];
  if (!cypher) return null;
  const offers = orders.offers.filter((offer) => offer.card === card && offer.verb !== "choose");
  const handles = orders.handles.filter(({ tool }) => tool === card);
  const relays = handles.flatMap(({ subject: model }) => {
    const profile = scenery.units[homeOf(model)];
    return profile ? { model, profile } : [];
  });
  const isChosen = orders.card === card;
  const through = (subject?: string) =>
    orders.pick({ card, aim: subject ? { verb: "cypher", subject, tool: card } : undefined });
  const press = () => (isChosen ? orders.cancel() : through(offers[0]?.model ?? relays[0]?.model));
  return (
    <>
      <Tile
        target={`card:${card}`}
        isLit={offers.length > 0}
        mayTry={handles.length > 0}
        isChosen={isChosen}
        press={press}
        miss={() => touching.explain([`card:${card}`])}
        show={() => inspect(() => <CypherCard id={card} cypher={cypher} />)}
      >
        <Sigil id={card} school={cypher.school} />
        <span>
          <b>{t(`name-${card}`)}</b>
          <small>
            {t(`name-${cypher.school}`)} · {textOf(t, cypher.text)}
          </small>
        </span>
      </Tile>
      {isChosen && relays.length > 1 && (
        <div class="wn-pair">
          {relays.map(({ model, profile }) => (
            <Tile
              key={model}
              target={`relay:${model}`}
              isLit={offers.some((offer) => offer.model === model)}
              mayTry
              isChosen={orders.aim?.subject === model}
              press={() => through(model)}
              {...pointing(props, model)}
            >
              {nameOf(t, profile)} {model}
            </Tile>
          ))}
        </div>
      )}
      {isChosen && <Targets {...props} />}
      {isChosen && !orders.aim && !offers.length && <p>{t(`needs-${cypher.school}`)}</p>}
    </>
  );
}
