import { Icon } from "../../../ui/Icon";
import { occupantOf } from "../../../ui/occupant";
import { inspectable, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { useFaces, useNames } from "./card-facts";
import { Chip, InspectedPiles } from "./Inspected";
import { SYMBOLS } from "./symbols";
import { PARTS, type Props } from "./view";

/** A player's battles won, strength, gold, piles and strategies. */
export function PlayerBar({ screen, seat, touching, inspect }: Props & { seat: number }) {
  const t = useWords();
  const faces = useFaces();
  const name = useNames();
  const player = screen.view.seats[seat];
  if (!player) return null;
  const figures = [
    ["strength", t("army-strength"), screen.scenery.scores[seat]],
    ["gold", t("gold"), player.gold],
    ["hand", t("hand"), player.army.hand.length + player.actions.hand.length],
  ] as const;

  return (
    <div class="cry-bar" data-side={seat}>
      <h2>
        {t(`seat-${seat}`)}{" "}
        <small>
          {[t(`name-${player.alignment}`), occupantOf(t, screen, seat)].filter(Boolean).join(" · ")}
        </small>
      </h2>
      <span class="cry-won" role="img" aria-label={t("battles-won", { count: player.won })}>
        {[1, 2].map((battle) => (
          <i key={battle} data-won={player.won >= battle} />
        ))}
      </span>
      {figures.map(([symbol, label, value]) => (
        <span key={symbol} class="cry-figure" data-figure={symbol} title={label}>
          <Icon path={SYMBOLS[symbol]} />
          <small>{label}</small>
          <b>{value}</b>
        </span>
      ))}
      <span class="cry-strategies">
        {player.strategies.map((id) => (
          <Chip
            key={id}
            id={id}
            inspect={inspect}
            tabindex={0}
            {...(seat === screen.viewer && touchable(touching, `strategy:${id}`, name(faces[id])))}
          />
        ))}
      </span>
      {PARTS.map((part) => {
        const { stock, discard } = player[part];
        const show = () =>
          inspect(({ view, scenery }) => {
            const now = (view.seats[seat] ?? player)[part];
            const piles = [
              { heading: t("discards", { count: now.discard.length }), cards: now.discard },
              { heading: t("stock", { count: now.stock.length }), cards: now.stock },
            ];
            const known = { ...faces, ...scenery.cards };
            return <InspectedPiles faces={known} title={t(`part-${part}`)} piles={piles} />;
          });
        return (
          <button key={part} type="button" class="cry-pile" data-part={part} {...inspectable(show)}>
            <small>{t(`part-${part}`)}</small> {stock.length}/{discard.length}
          </button>
        );
      })}
    </div>
  );
}
