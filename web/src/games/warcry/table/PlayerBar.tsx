import { Icon } from "../../../ui/Icon";
import { occupantOf } from "../../../ui/occupant";
import { inspectable, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { useFaces, useNames } from "./card-facts";
import { Chip, InspectedPiles } from "./Inspected";
import { SYMBOLS } from "./symbols";
import { PARTS, type Props } from "./view";

/** A player's battles won, strength, gold, spell points, piles and strategies. */
export function PlayerBar({ screen, seat, touching, inspect }: Props & { seat: number }) {
  const t = useWords();
  const faces = useFaces();
  const name = useNames();
  const player = screen.view.seats[seat];
  if (!player) return null;
  const hasMagic =
    Boolean(player.spell_points) || player.units.some(({ id }) => screen.scenery.units[id]?.wizard);
  const figures = [
    ["strength", t("army-strength"), screen.scenery.scores[seat]],
    ["gold", t("gold"), player.gold],
    ["hand", t("hand"), player.army.hand.length + player.actions.hand.length],
    ...(hasMagic ? ([["spells", t("spell-points"), player.spell_points ?? 0]] as const) : []),
  ] as const;
  const bans = screen.view.boosts
    .filter(({ unit }) => unit === "ab"[seat])
    .map(({ stat, amount }) => t("event-rule", { stat: `rule-${stat}`, seat, amount }));
  const showRemoved = () =>
    inspect(({ view, scenery }) => {
      const cards = view.seats[seat]?.banished ?? [];
      const piles = [{ heading: t("removed", { count: cards.length }), cards }];
      const known = { ...faces, ...scenery.cards };
      return <InspectedPiles faces={known} title={t(`seat-${seat}`)} piles={piles} />;
    });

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
        {[...new Set(player.strategies)].map((id) => (
          <Chip
            key={id}
            id={id}
            copies={player.strategies.filter((other) => other === id).length}
            inspect={inspect}
            tabindex={0}
            {...(seat === screen.viewer && touchable(touching, `strategy:${id}`, name(faces[id])))}
          />
        ))}
      </span>
      {bans.length > 0 && (
        <button
          type="button"
          class="cry-pile"
          aria-label={bans.join(" ")}
          {...inspectable(() => inspect(() => bans.map((ban) => <p key={ban}>{ban}</p>)))}
        >
          !
        </button>
      )}
      {player.banished && (
        <button type="button" class="cry-pile" {...inspectable(showRemoved)}>
          <small>{t("removed-short")}</small> ×{player.banished.length}
        </button>
      )}
      {PARTS.map((part) => {
        const { stock, discard } = player[part];
        const show = () =>
          inspect(({ view, scenery }) => {
            const now = (view.seats[seat] ?? player)[part];
            const piles = [
              ...(now.top ?? []).flatMap(({ card }, index) =>
                card ? { heading: t("from-top", { place: index + 1 }), cards: [card] } : [],
              ),
              { heading: t("last-discard"), cards: now.discard.slice(-1) },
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
