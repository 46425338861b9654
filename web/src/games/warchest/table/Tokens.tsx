/** Nightfall's counters and decoys, where they are not on the board or in a zone. */
import { inspectable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import type { UnitCard, View } from "../types";
import { Coin, CounterFace } from "./Coin";
import type { ShowCard } from "./view";

/** Those that lie at home, beside a unit's card. */
export function AtHome({ card, view }: { card?: UnitCard; view: View }) {
  const t = useWords();
  const inUse: unknown[] = Object.values(view.units).map(({ poison }) => poison);
  const counters = card?.counters.filter((counter) => !inUse.includes(counter)) ?? [];
  const decoys = card?.decoys.filter((decoy) => view.decoys?.[decoy] === null) ?? [];
  if (!counters.length && !decoys.length) return null;
  return (
    <span class="wc-at-home">
      {counters.map((unit) => (
        <svg key={unit} viewBox="-20 -23 40 42" role="img" aria-label={t("counter-at-home")}>
          <CounterFace unit={unit} />
        </svg>
      ))}
      {decoys.map((decoy) => (
        <span key={decoy} role="img" aria-label={t("decoy-at-home")}>
          <Coin coin={decoy} seat={null} />
        </span>
      ))}
    </span>
  );
}

interface HeldProps {
  view: View;
  seat: number;
  showCard: ShowCard;
}

/** The decoys that everyone knows a seat to hold, somewhere among its coins. */
export function HeldDecoys({ view, seat, showCard }: HeldProps) {
  const t = useWords();
  const held = Object.keys(view.decoys ?? {}).filter((decoy) => view.decoys?.[decoy] === seat);
  return held.map((coin) => (
    <span
      key={coin}
      class="wc-held-decoy"
      role="img"
      aria-label={t("holds-decoy", { coin })}
      {...inspectable(() => showCard(coin, seat))}
    >
      <Coin coin={coin} seat={seat} />
    </span>
  ));
}
