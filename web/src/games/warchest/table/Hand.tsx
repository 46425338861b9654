import { inspectable, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { Coin } from "./Coin";
import { copies, type Props } from "./view";

/** The viewer's coins or, while they spy, the coins that they are looking at. */
export function Hand({ screen: { view, viewer }, touching, showCard }: Props) {
  const t = useWords();
  const due = view.pending.at(-1);
  const seat = (due?.seat === viewer ? due.victim : undefined) ?? viewer;
  const { hand = [], drawn = [], spied = [] } = view.seats[seat ?? -1] ?? {};
  const coins = seat === viewer ? [...drawn, ...hand].filter((coin) => coin !== null) : spied;
  const kind = seat === viewer ? "coin" : "seen";
  return (
    <div class="wc-hand" data-hand>
      {coins.map((coin, index) => {
        const name = t(`name-${coin}`);
        const earlier = copies(coins.slice(0, index), coin);
        // While a drawn coin must be spent, its twins in the hand are not on offer.
        const isHeldBack = drawn.length > 0 && index > 0;
        return (
          <div
            key={`${view.round} ${seat} ${coin} ${earlier}`}
            class="wc-held"
            data-twin={earlier > 0}
            {...(isHeldBack ? {} : touchable(touching, `${kind}:${coin}`, name))}
            {...inspectable(() => showCard(coin, seat))}
          >
            <Coin coin={coin} seat={seat} />
            <span>{name}</span>
          </div>
        );
      })}
    </div>
  );
}
