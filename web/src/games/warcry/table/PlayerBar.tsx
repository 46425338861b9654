import "./player-bar.css";
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import { consultable, Nameplate, Tally } from "../../../ui/Strip";
import { useShape } from "../../../ui/shape";
import { useWords } from "../../../ui/words";
import type { Seat } from "../types";
import { useFaces } from "./card-facts";
import { InspectedPiles } from "./Inspected";
import { SYMBOLS } from "./symbols";
import { PARTS, type Props, partOf } from "./view";

/** A player's battles won, strength, gold, spell points and piles. */
export function PlayerBar(props: Props & { seat: number }) {
  const t = useWords();
  const isWide = useShape() === "wide";
  const { screen, seat } = props;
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
  return (
    <section class="strip cry-bar" data-side={seat} aria-label={t(`seat-${seat}`)}>
      <Nameplate screen={screen} seat={seat} />
      <span class="cry-won" role="img" aria-label={t("battles-won", { count: player.won })}>
        {[1, 2].map((battle) => (
          <i key={battle} data-won={player.won >= battle} />
        ))}
      </span>
      {figures.map(([symbol, name, value]) => (
        <Tally
          key={symbol}
          picture={SYMBOLS[symbol]}
          name={name}
          isNamed={isWide && symbol !== "spells"}
        >
          {value}
        </Tally>
      ))}
      <Bans {...props} />
      <Piles {...props} player={player} />
    </section>
  );
}

/** What is barred to the player just now. */
function Bans({ screen, seat, inspect }: Props & { seat: number }) {
  const t = useWords();
  const bans = screen.view.boosts
    .filter(({ unit }) => unit === "ab"[seat])
    .map(({ stat, amount }) => t("event-rule", { stat: `rule-${stat}`, seat, amount }))
    .join(t("sentence-gap"));
  const show = () =>
    inspect(() => (
      <Card picture={<Icon path={SYMBOLS.ban} />} title={t(`seat-${seat}`)}>
        {bans}
      </Card>
    ));
  if (!bans) return null;
  return (
    <span class="cry-pile cry-bans" role="img" aria-label={bans} {...consultable(show)}>
      <Icon path={SYMBOLS.ban} />
    </span>
  );
}

/** The two decks. Their cards list the discards, and what has been removed from the game. */
function Piles({ seat, player, inspect }: Props & { seat: number; player: Seat }) {
  const t = useWords();
  const faces = useFaces();
  const isWide = useShape() === "wide";
  return PARTS.map((part) => {
    const show = () =>
      inspect(({ view, scenery }) => {
        const { [part]: now, banished = [] } = view.seats[seat] ?? player;
        const known = { ...faces, ...scenery.cards };
        const removed = banished.filter((id) => known[id] && partOf(known[id]) === part);
        const piles = [
          ...(now.top ?? []).flatMap(({ card }, index) =>
            card ? { heading: t("from-top", { place: index + 1 }), cards: [card] } : [],
          ),
          { heading: t("last-discard"), cards: now.discard.slice(-1) },
          { heading: t("discards", { count: now.discard.length }), cards: now.discard },
          ...(removed.length
            ? [{ heading: t("removed", { count: removed.length }), cards: removed }]
            : []),
          { heading: t("stock", { count: now.stock.length }), cards: now.stock },
        ];
        return <InspectedPiles faces={known} seat={seat} part={part} piles={piles} />;
      });
    const { stock, discard } = player[part];
    return (
      <span key={part} class="cry-pile" {...consultable(show)}>
        <Tally picture={SYMBOLS[part]} name={t(`part-${part}`)} isNamed={isWide}>
          {isWide ? `${stock.length}/${discard.length}` : stock.length}
        </Tally>
      </span>
    );
  });
}
