import { Card } from "../../../ui/Card";
import type { DrawCard, TableProps } from "../../../ui/game";
import { Icon } from "../../../ui/Icon";
import { occupantOf } from "../../../ui/occupant";
import { inspectable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { CARD_PICTURES, GROUND_PICTURES } from "../pictures";
import type { Seat, Shapes } from "../types";
import { OrderCard } from "./Cards";

interface Props extends Pick<TableProps<Shapes>, "screen" | "inspect"> {
  seat: number;
  place: "near" | "far";
}

/** One seat's strongholds, piles and traps. */
export function Camp({ screen, seat, place, inspect }: Props) {
  const t = useWords();
  const { view, scenery } = screen;
  const zones = view.seats[seat];
  if (!zones) return null;
  const holds = scenery.strongholds.filter((square) => view.pieces[square]?.seat === seat).length;

  /** The attributes of a button that shows a card. */
  const showing = (card: DrawCard<Shapes>) => {
    const show = () => inspect(card);
    return { type: "button" as const, class: "sh-pile", onClick: show, ...inspectable(show) };
  };

  const pile = (id: string, cardsOf: (zones: Seat) => (string | null)[]) => (
    <button
      {...showing((now) => (
        <PileCard title={t(id)} cards={cardsOf(now.view.seats[seat] ?? zones)} />
      ))}
    >
      {t(id)} <b>{cardsOf(zones).length}</b>
    </button>
  );

  const faceUp = (card: string, index: number) => (
    <button key={card + index} {...showing(() => <OrderCard card={card} reference={scenery} />)}>
      <b>{t(`name-${card}`)}</b>
    </button>
  );

  return (
    <section
      class={`sh-camp sh-${place}`}
      data-side={seat}
      data-acting={screen.to_act === seat}
      aria-label={t(`seat-${seat}`)}
    >
      <header>
        <h2>{t(`seat-${seat}`)}</h2>
        <span class="soft">{occupantOf(t, screen, seat)}</span>
        {zones.streak > 0 && holds === 3 && <b class="sh-streak">{t("streak-on")}</b>}
        <span class="sh-holds" role="img" aria-label={t("strongholds-held", { held: holds })}>
          {scenery.strongholds.map((square, index) => (
            <span key={square} data-held={index < holds}>
              <Icon path={GROUND_PICTURES.stronghold ?? ""} />
            </span>
          ))}
        </span>
      </header>
      <div class="sh-piles">
        {pile("hand", ({ hand }) => hand)}
        {pile("deck", ({ deck }) => deck)}
        {pile("discards", ({ discard, played }) => [...discard, ...played])}
        {seat !== screen.viewer && zones.hand.map((card, index) => card && faceUp(card, index))}
        {zones.traps.map((trap, index) => {
          const show = () =>
            trap &&
            inspect((now) => {
              const laid = now.view.seats[seat]?.traps[index];
              const detail = laid?.card === trap.card && t("trap-turns", { turns: laid.turns });
              return detail && <OrderCard card={trap.card} reference={scenery} detail={detail} />;
            });
          return (
            <button key={index} type="button" class="sh-trap" onClick={show} {...inspectable(show)}>
              {trap ? `${t(`name-${trap.card}`)} ${trap.turns}` : t("trap")}
            </button>
          );
        })}
      </div>
    </section>
  );
}

function PileCard({ title, cards }: { title: string; cards: (string | null)[] }) {
  const t = useWords();
  const names = [...new Set(cards)].map((card) => {
    const copies = cards.filter((other) => other === card).length;
    return `${t(card ? `name-${card}` : "face-down")} ×${copies}`;
  });
  const picture = (
    <span class="sh-emblem">
      <Icon path={CARD_PICTURES.baton ?? ""} />
    </span>
  );
  return (
    <Card picture={picture} title={title}>
      {names.join(t("list-separator")) || t("no-cards")}
    </Card>
  );
}
