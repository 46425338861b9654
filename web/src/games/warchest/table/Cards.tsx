import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import type { Screen } from "../../../ui/protocol";
import { useWords } from "../../../ui/words";
import { PICTURES } from "../pictures";
import type { Shapes } from "../types";
import { Coin } from "./Coin";
import { cardText, copies, isDrafting } from "./view";

interface Props {
  coin: string;
  seat: number | null;
  screen: Screen<Shapes>;
}

/** A unit's ability, and where its coins are as far as anyone can tell. */
export function UnitCard({ coin, seat, screen: { view, scenery } }: Props) {
  const t = useWords();
  const card = scenery.cards[coin];
  const zones = seat === null ? undefined : view.seats[seat];
  const stacks = Object.values(view.units).filter((stack) => stack.unit === coin);
  const counts = zones &&
    !isDrafting(view) && {
      board: stacks.reduce((total, stack) => total + stack.coins, 0),
      supply: copies(zones.supply, coin),
      discarded: copies(zones.face_up, coin),
      lost: copies(zones.removed, coin),
    };
  return (
    <Card
      picture={<Coin coin={coin} seat={seat} />}
      title={t(`name-${coin}`)}
      detail={
        card && (counts ? t("coin-counts", counts) : t("coins-in-box", { count: card.coins }))
      }
    >
      {card ? cardText(t, card) : t(`card-${coin}`)}
      {stacks.some(({ poison }) => poison) && <b> {t("card-poisoned")}</b>}
    </Card>
  );
}

/** The card of a decree, or of the fort. */
export function PlainCard({ name, detail }: { name: string; detail: string }) {
  const t = useWords();
  const picture = (
    <span class="wc-emblem">
      <Icon path={PICTURES[name] ?? ""} />
    </span>
  );
  return (
    <Card picture={picture} title={t(`name-${name}`)} detail={detail}>
      {t(`card-${name}`)}
    </Card>
  );
}
