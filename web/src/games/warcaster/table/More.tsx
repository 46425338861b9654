/** What a player looks up now and then: cards, forces, the mission and the answers that stand. */
import { Folded, Shelf } from "../../../tabletop/tray/Shelf";
import { useWords } from "../../../ui/words";
import { CypherCard, ModelCard, UnitCard } from "./Cards";
import { Hand, isHandInUse } from "./Hand";
import { MissionName } from "./MissionName";
import type { Parts } from "./orders";
import { homeOf, missionText, type Props, reserveOf, ruleOf } from "./view";

export function More(props: Parts) {
  const t = useWords();
  const { screen, nearest, orders } = props;
  const { view, scenery, viewer } = screen;
  const seats = [nearest, 1 - nearest];
  // Another's hand is in the view only when a replay shows everything, or lies with an adept.
  const hands = seats.filter((seat) => {
    const { hand = [], held = [] } = view.sides[seat] ?? {};
    const isInTray = seat === (viewer ?? nearest) && isHandInUse(orders);
    return !isInTray && [...hand, ...held].some(Boolean);
  });
  return (
    <>
      {hands.map((seat) => (
        <Shelf key={seat} title={t(seat === viewer ? "hand" : "hand-of", { seat })}>
          <Hand {...props} seat={seat} />
        </Shelf>
      ))}
      <StandingAnswers screen={screen} />
      <Shelf title={<MissionName of={view.mission} />}>
        <p>{missionText(t, scenery.mission)}</p>
        {view.sides.map(
          ({ secondary }, seat) =>
            secondary !== "none" && (
              <p key={seat}>
                {t("secondary-of", { seat })} {t(`button-secondary-${secondary}`)}
              </p>
            ),
        )}
      </Shelf>
      {seats.map((seat) => (
        <Folded key={seat} title={t("force-of", { seat })}>
          <Force screen={screen} seat={seat} />
        </Folded>
      ))}
      {seats.map((seat) => (
        <Folded key={seat} title={t("rack-of", { seat })}>
          <Rack screen={screen} seat={seat} />
        </Folded>
      ))}
    </>
  );
}

type OfSeat = Pick<Props, "screen"> & { seat: number };

function Force({ screen, seat }: OfSeat) {
  const t = useWords();
  const { view, scenery } = screen;
  const inPlay = Object.keys(view.models).filter((it) => scenery.units[homeOf(it)]?.seat === seat);
  const firsts = inPlay.filter((it) => it === inPlay.find((other) => homeOf(other) === homeOf(it)));
  return (
    <>
      {firsts.length > 0 && <h3>{t("in-play")}</h3>}
      {firsts.map((label) => (
        <ModelCard key={label} screen={screen} label={label} />
      ))}
      <h3>{t("reserve")}</h3>
      {reserveOf(screen, seat).map(([label, profile]) => (
        <UnitCard key={label} profile={profile} side={seat} />
      ))}
    </>
  );
}

function Rack({ screen: { view, scenery }, seat }: OfSeat) {
  const t = useWords();
  const discards = view.sides[seat]?.discards.map((card) => t(`name-${card}`)) ?? [];
  return (
    <>
      <h3>{t("discards")}</h3>
      <p>{discards.join(t("list-separator")) || t("empty")}</p>
      <h3>{t("hand")}</h3>
      {scenery.racks[seat]?.map((id) => {
        const cypher = scenery.cyphers[id];
        return cypher && <CypherCard key={id} id={id} cypher={cypher} />;
      })}
    </>
  );
}

function StandingAnswers({ screen: { view, viewer } }: Pick<Props, "screen">) {
  const t = useWords();
  const given = Object.entries((viewer !== null && view.sides[viewer]?.answers) || {});
  const lines = given.map(([key, isUsed]) =>
    t(isUsed ? "answer-always" : "answer-never", { effect: ruleOf(key) }),
  );
  if (!lines.length) return null;
  return (
    <Shelf title={t("standing-answers")}>
      {[...new Set(lines), t("how-to-be-asked")].map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Shelf>
  );
}
