/** A seat's hand, bag and discards: counted on its strip, and named on a card. */
import discards from "icon:coins-pile";
import hand from "icon:hand";
import bag from "icon:swap-bag";
import { Card } from "../../../ui/Card";
import { consultable, Tally } from "../../../ui/Strip";
import { useShape } from "../../../ui/shape";
import { useWords } from "../../../ui/words";
import type { View } from "../types";
import { Coin } from "./Coin";
import { copies, type Props } from "./view";

const PICTURES = { hand, bag, discards };

/** A coin that the viewer does not know is null. */
function pilesOf(view: View, seat: number) {
  const { hand = [], drawn = [], spied = [], bag = [] } = view.seats[seat] ?? {};
  const { face_up = [], face_down = [] } = view.seats[seat] ?? {};
  const held = hand.includes(null) ? [...spied, ...hand.slice(spied.length)] : hand;
  return [
    { name: "hand", coins: [...held, ...drawn] },
    { name: "bag", coins: bag },
    { name: "discards", coins: [...face_up, ...face_down], faceDownFrom: face_up.length },
  ] as { name: keyof typeof PICTURES; coins: (string | null)[]; faceDownFrom?: number }[];
}

export function Piles({ screen, inspect, seat }: Props & { seat: number }) {
  const t = useWords();
  const { view, viewer } = screen;
  const isWide = useShape() === "wide";
  const show = () => inspect((now) => <PilesCard view={now.view} seat={seat} />);
  return (
    <div class="wc-piles" {...consultable(show)}>
      {pilesOf(view, seat).map(({ name, coins, faceDownFrom = coins.length }) => {
        const isTelling = coins.some(Boolean) && !(name === "hand" && seat === viewer);
        return (
          <div key={name} class="wc-pile" data-pile={name} data-known={isTelling}>
            <Tally picture={PICTURES[name]} name={t(name)} isNamed={isWide}>
              {coins.length}
            </Tally>
            {isWide && (isTelling || name === "discards") && (
              <div>
                {coins.map((coin, index) => (
                  <span
                    key={index}
                    class={coin && index >= faceDownFrom ? "wc-face-down" : undefined}
                    role="img"
                    aria-label={t(coin ? `name-${coin}` : "hidden-coin")}
                  >
                    <Coin coin={coin} seat={seat} />
                  </span>
                ))}
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}

function PilesCard({ view, seat }: { view: View; seat: number }) {
  const t = useWords();
  const told = (coins: (string | null)[]) =>
    [...new Set(coins)]
      .map((coin) => `${t(coin ? `name-${coin}` : "face-down")} ×${copies(coins, coin)}`)
      .join(t("list-separator"));
  return (
    <Card picture={<Coin coin={null} seat={seat} />} title={t("coins-of", { seat })}>
      {pilesOf(view, seat)
        .toReversed()
        .map(({ name, coins }) => (
          <div key={name}>
            <b>
              {t(name)} {coins.length}
            </b>{" "}
            {coins.some(Boolean) && told(coins)}
          </div>
        ))}
    </Card>
  );
}
