import discards from "icon:card-discard";
import deck from "icon:card-draw";
import hand from "icon:poker-hand";
import trap from "icon:wolf-trap";
import { Card } from "../../../ui/Card";
import type { TableProps } from "../../../ui/game";
import { Icon } from "../../../ui/Icon";
import { consultable, Nameplate, Tally } from "../../../ui/Strip";
import { useShape } from "../../../ui/shape";
import { useWords } from "../../../ui/words";
import { CARD_PICTURES, GROUND_PICTURES } from "../pictures";
import type { Seat, Shapes } from "../types";
import { Text } from "./Cards";

interface Props extends Pick<TableProps<Shapes>, "screen" | "inspect"> {
  seat: number;
  place: "near" | "far";
}

const pilesOf = (zones: Seat) => [
  { name: "hand", picture: hand, cards: zones.hand },
  { name: "deck", picture: deck, cards: zones.deck },
  { name: "discards", picture: discards, cards: [...zones.discard, ...zones.played] },
];

/** One seat's strongholds, traps and piles. Its card says what is known to be in them. */
export function Camp({ screen, seat, place, inspect }: Props) {
  const t = useWords();
  const isWide = useShape() === "wide";
  const { view, scenery } = screen;
  const zones = view.seats[seat];
  if (!zones) return null;
  const holds = scenery.strongholds.filter((square) => view.pieces[square]?.seat === seat).length;
  const shown = seat === screen.viewer ? [] : zones.hand.filter((card) => card !== null);
  return (
    <section
      class={`strip sh-camp sh-${place}`}
      data-side={seat}
      aria-label={t(`seat-${seat}`)}
      {...consultable(() => inspect((now) => <CampCard screen={now} seat={seat} />))}
    >
      <Nameplate screen={screen} seat={seat} />
      <span class="sh-holds" role="img" aria-label={t("strongholds-held", { held: holds })}>
        {scenery.strongholds.map((square, index) => (
          <span key={square} data-held={index < holds}>
            <Icon path={GROUND_PICTURES.stronghold ?? ""} />
          </span>
        ))}
      </span>
      <div class="sh-piles">
        {zones.traps.length > 0 && (
          <span class="sh-traps">
            <Tally picture={trap} name={t("traps")} isNamed={isWide}>
              {zones.traps.length}
            </Tally>
          </span>
        )}
        {pilesOf(zones).map(({ name, picture, cards }) => (
          <Tally key={name} picture={picture} name={t(name)} isNamed={isWide}>
            {cards.length}
          </Tally>
        ))}
        {isWide && shown.map((card, index) => <b key={index}>{t(`name-${card}`)}</b>)}
      </div>
    </section>
  );
}

function CampCard({ screen: { view, scenery, viewer }, seat }: Pick<Props, "screen" | "seat">) {
  const t = useWords();
  const zones = view.seats[seat];
  if (!zones) return null;
  const told = (cards: (string | null)[]) =>
    [...new Set(cards)]
      .map((card) => {
        const copies = cards.filter((other) => other === card).length;
        return `${t(card ? `name-${card}` : "face-down")} ×${copies}`;
      })
      .join(t("list-separator"));
  const picture = (
    <span class="sh-emblem">
      <Icon path={CARD_PICTURES.baton ?? ""} />
    </span>
  );
  return (
    <Card picture={picture} title={t("cards-of", { seat })}>
      {zones.traps.map((laid, index) => (
        <div key={index}>
          <b>{t(laid ? `name-${laid.card}` : "trap")}</b>{" "}
          {laid ? t("trap-turns", { turns: laid.turns }) : t("face-down")}{" "}
          {laid && <Text lines={scenery.cards[laid.card]?.text} />}
        </div>
      ))}
      {pilesOf(zones)
        .toReversed()
        .map(({ name, cards }) => (
          <div key={name}>
            <b>
              {t(name)} {cards.length}
            </b>{" "}
            {cards.some(Boolean) && !(name === "hand" && seat === viewer) && told(cards)}
          </div>
        ))}
    </Card>
  );
}
