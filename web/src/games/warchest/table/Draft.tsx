import type { Shapes } from "../types";
import "./draft.css";
import type { TableProps } from "../../../ui/game";
import { touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { Coin } from "./Coin";
import { cardText, colours } from "./view";

type Props = Pick<TableProps<Shapes>, "screen" | "touching">;

/** The cards of the draft. One that is taken or banned stays in its place, so none jumps about. */
export function Draft({ screen, touching }: Props) {
  const t = useWords();
  const { offered = [], banned = [], seats } = screen.view;
  const cards = [...offered, ...banned, ...seats.flatMap(({ army }) => army)].sort();
  return (
    <section class="wc-draft" aria-label={t("draft")}>
      {cards.map((unit) => {
        const owner = seats.findIndex(({ army }) => army.includes(unit));
        const seat = owner < 0 ? null : owner;
        const isBanned = banned.includes(unit);
        const card = screen.scenery.cards[unit];
        const count = card && t("coins-in-box", { count: card.coins });
        return (
          <div
            key={unit}
            class="wc-card"
            data-banned={isBanned}
            {...colours(seat)}
            {...touchable(touching, `card:${unit}`)}
          >
            <Coin coin={unit} seat={seat} />
            <b>{t(`name-${unit}`)}</b>
            <small>{isBanned ? t("banned") : seat === null ? count : t(`seat-${seat}`)}</small>
            <p>{card && cardText(t, card)}</p>
          </div>
        );
      })}
    </section>
  );
}

/** Each pick in turn: the unit that it took, or else a blank in the colour of who makes it. */
export function PickOrder({ screen: { view, scenery } }: Pick<Props, "screen">) {
  const t = useWords();
  const count = view.seats.length;
  const pickers = scenery.pick_order.map((nth) => (view.initiative + count - 1 + nth) % count);
  const made = view.seats.flatMap(({ army }) => army).length;
  const isBanning = made + (view.offered?.length ?? 0) > pickers.length;
  return (
    <ol class="wc-order" aria-label={t("draft-order")}>
      {pickers.map((seat, index) => {
        const earlier = pickers.slice(0, index).filter((other) => other === seat).length;
        const unit = view.seats[seat]?.army[earlier] ?? null;
        return (
          <li key={index} aria-current={index === made && !isBanning} data-made={unit !== null}>
            <Coin coin={unit} seat={seat} />
            <span class="unseen">{unit ? t("army-slot", { seat, unit }) : t(`seat-${seat}`)}</span>
          </li>
        );
      })}
    </ol>
  );
}
