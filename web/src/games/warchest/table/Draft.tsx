import "./draft.css";
import { inspectable, readable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import type { Hex } from "../types";
import { Coin } from "./Coin";
import { Extras } from "./Extras";
import { centre, extent, translate, viewBox } from "./geometry";
import { Fort, Tile } from "./Tile";
import { cardText, colours, keyOf, type Props, sideOf } from "./view";

const MOST_LARGE = 10;

/** The cards of the draft. One that is taken or banned stays in its place, so none jumps about. */
export function Draft(props: Props) {
  const t = useWords();
  const { screen, touching, showCard } = props;
  const { offered = [], banned = [], seats } = screen.view;
  const cards = [...offered, ...banned, ...seats.flatMap(({ army }) => army)].sort();
  return (
    <section class="wc-draft" aria-label={t("draft")}>
      <Extras {...props} />
      <div class="wc-cards" data-many={cards.length > MOST_LARGE}>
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
              {...readable(touching, `card:${unit}`)}
              {...inspectable(() => showCard(unit, seat))}
            >
              <Coin coin={unit} seat={seat} />
              <b>{t(`name-${unit}`)}</b>
              <small>{isBanned ? t("banned") : seat === null ? count : t(`seat-${seat}`)}</small>
              <p>{card && cardText(t, card)}</p>
            </div>
          );
        })}
      </div>
    </section>
  );
}

/** Where the forts stand, which bears on what is worth drafting. */
export function FortMap({ screen: { view, scenery }, nearest }: Pick<Props, "screen" | "nearest">) {
  const t = useWords();
  const isFortified = (hex: Hex) => view.forts?.includes(keyOf(hex));
  const names = scenery.hexes.filter(isFortified).map(({ name }) => name);
  const label = [t("name-fort"), ...names].join(t("list-separator"));
  return (
    <svg class="wc-map" viewBox={viewBox(extent(scenery.hexes))} role="img" aria-label={label}>
      <g transform={sideOf(nearest) ? undefined : "rotate(180)"}>
        {scenery.hexes.map((hex) => (
          <g key={hex.name} transform={translate(centre(hex))}>
            <Tile location={hex.location} holder={view.control[keyOf(hex)]} />
            {isFortified(hex) && <Fort holder={view.control[keyOf(hex)]} />}
          </g>
        ))}
      </g>
    </svg>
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
