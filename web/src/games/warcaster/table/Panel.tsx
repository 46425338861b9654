/** Beside the table: whatever the present decision is made with. */
import { useWords } from "../../../ui/words";
import { Hand } from "./Hand";
import { MissionName } from "./MissionName";
import type { Parts } from "./orders";
import { Question, StandingAnswers } from "./Question";
import { Reserve } from "./Reserve";
import { pointing, Section, Tile } from "./Tile";
import { Portrait } from "./Token";
import { homeOf, missionText, nameOf, textOf } from "./view";
import { Weapons } from "./Weapons";

export function Panel(props: Parts) {
  const t = useWords();
  const { screen, nearest, orders } = props;
  const { view, scenery } = screen;
  const isActing = screen.choices.length > 0;
  const isArriving = orders.handles.some(({ verb }) => verb === "deploy");
  const frame = view.pending?.frames.at(-1);
  const isArmed = frame ? frame.kind === "attack" : Boolean(view.pending?.active);
  const reserve = (
    <Section title={t("reserve")}>
      <Reserve
        {...props}
        side={isArriving ? (screen.viewer ?? nearest) : nearest}
        isArriving={isArriving}
      />
    </Section>
  );
  return (
    <div class="wn-panel">
      <Question {...props} />
      {isActing && isArmed && <Weapons {...props} />}
      <Subjects {...props} />
      {isArriving && reserve}
      <Units {...props} />
      <Hand {...props} />
      <StandingAnswers {...props} />
      {!isArriving && frame?.kind !== "replace" && reserve}
      <Section title={<MissionName of={view.mission} />}>
        <small>{missionText(t, scenery.mission)}</small>
        {view.sides.map(
          ({ secondary }, seat) =>
            secondary !== "none" && (
              <small key={seat}>
                {t("secondary-of", { seat })} {t(`button-secondary-${secondary}`)}
              </small>
            ),
        )}
      </Section>
      <details>
        <summary>{t("reserve-of", { seat: 1 - nearest })}</summary>
        <Reserve {...props} side={1 - nearest} />
      </details>
      {scenery.racks.map((cards, seat) => (
        <details key={seat}>
          <summary>{t("rack-of", { seat })}</summary>
          {cards.map((card) => (
            <p key={card}>
              <b>{t(`name-${card}`)}</b> {textOf(t, scenery.cyphers[card]?.text ?? [])}
            </p>
          ))}
        </details>
      ))}
      <details>
        <summary>{t("discards")}</summary>
        {view.sides.map(({ discards }, seat) => (
          <p key={seat}>
            <b>{t(`seat-${seat}`)}</b>{" "}
            {discards.map((card) => t(`name-${card}`)).join(t("list-separator")) || t("empty")}
          </p>
        ))}
      </details>
    </div>
  );
}

/** The Arc for a new gate, or which model is to be placed. */
function Subjects({ screen, orders: { plan, handles, adjust } }: Parts) {
  const t = useWords();
  const called = (subject: string) => {
    const profile = screen.scenery.units[homeOf(subject)];
    return profile ? `${nameOf(t, profile)} ${subject}` : subject;
  };
  if (plan?.verb !== "gate" && plan?.verb !== "place") return null;
  return (
    <Section title={t(plan.verb === "gate" ? "gate-arc" : "choice-place")}>
      <div class={plan.verb === "gate" ? "wn-line" : "wn-pair"}>
        {handles.map(({ subject }) => (
          <Tile
            key={subject}
            target={`subject:${subject}`}
            isLit
            isChosen={plan.subject === subject}
            press={() => adjust({ subject })}
          >
            {called(subject)}
          </Tile>
        ))}
      </div>
    </Section>
  );
}

function Units(props: Parts) {
  const { screen, orders, act } = props;
  const { view, scenery } = screen;
  const t = useWords();
  const offers = orders.offers.filter(({ unit, card, at }) => unit && !card && !at);
  if (!offers.length) return null;
  return (
    <Section title={t("in-play")}>
      {[...new Set(offers.map(({ unit = "" }) => unit))].map((unit) => {
        const [profile, arc] = [scenery.units[unit], view.units[unit]?.arc];
        return (
          profile && (
            <div key={unit} class="wn-line">
              <Portrait profile={profile} side={profile.seat} />
              <span>
                {nameOf(t, profile)} {unit} {"◆".repeat(arc ?? 0)}
              </span>
              {offers
                .filter((offer) => offer.unit === unit)
                .map(({ verb, choice }) => (
                  <Tile
                    key={verb}
                    target={`${verb}:${unit}`}
                    isLit
                    press={() => act(choice.action)}
                    {...pointing(props, unit)}
                  >
                    {t(`choice-${verb}`)}
                  </Tile>
                ))}
            </div>
          )
        );
      })}
    </Section>
  );
}
