import flag from "icon:knight-banner";
import skull from "icon:skull-crossed-bones";
import bag from "icon:swap-bag";
import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
import { occupantOf } from "../../../ui/occupant";
import type { Screen } from "../../../ui/protocol";
import { inspectable, type Touching, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import type { Shapes } from "../types";
import { Coin } from "./Coin";
import { Marker } from "./Tile";
import { AtHome, HeldDecoys } from "./Tokens";
import { colours, copies, type ShowCard, sideOf } from "./view";

interface Props {
  screen: Screen<Shapes>;
  seat: number;
  place: "near" | "far";
  touching: Touching;
  showCard: ShowCard;
}

/** One seat's progress, supply, bag and discards. */
export function Army({ screen, seat, place, touching, showCard }: Props) {
  const t = useWords();
  const { view, scenery } = screen;
  const zones = view.seats[seat];
  if (!zones) return null;
  const side = sideOf(seat);
  const held = Object.values(view.control).filter((holder) => holder === side).length;
  const { spied = [] } = zones;
  const isOpen = !zones.hand.includes(null);
  const inHand = isOpen ? zones.hand : [...spied, ...zones.hand.slice(spied.length)];
  const hand = [...inHand, ...zones.drawn];

  const coins = (pile: (string | null)[], isFaceDown = false) =>
    pile.map((coin, index) => (
      <span
        key={`${isFaceDown} ${index}`}
        class={isFaceDown && coin ? "wc-face-down" : undefined}
        role="img"
        aria-label={t(coin ? `name-${coin}` : "hidden-coin")}
        {...inspectable(() => coin && showCard(coin, seat))}
      >
        <Coin coin={coin} seat={seat} />
      </span>
    ));
  const discards = [...coins(zones.face_up), ...coins(zones.face_down, true)];
  const zone = (kind: string, count: number, shown: ComponentChildren) => (
    <div class={`wc-zone wc-zone-${kind}`}>
      <span>
        {kind === "bag" && <Icon path={bag} />} {t(kind)} <b>{count}</b>
      </span>
      <div>{shown}</div>
    </div>
  );

  return (
    <section
      class={`wc-army wc-${place}`}
      {...colours(seat)}
      data-spied={seat !== screen.viewer && hand.some(Boolean)}
      data-acting={screen.to_act === seat}
      aria-label={t(`seat-${seat}`)}
    >
      <header>
        <h2>{t(`seat-${seat}`)}</h2>
        <span class="wc-player">{occupantOf(t, screen, seat)}</span>
        <HeldDecoys view={view} seat={seat} showCard={showCard} />
        <Progress side={side} held={held} needed={scenery.locations_to_win} />
      </header>
      <div class="wc-units">
        {zones.army.map((unit) => {
          const [left, lost] = [copies(zones.supply, unit), copies(zones.removed, unit)];
          const isRecruiting = touching.next
            .get(`supply:${unit}`)
            ?.some(({ label }) => label.id.startsWith("choice-recruit"));
          return (
            <div
              key={unit}
              class="wc-unit"
              {...touchable(touching, `supply:${unit}`)}
              {...inspectable(() => showCard(unit, seat))}
            >
              <Coin coin={unit} seat={seat} />
              <AtHome card={scenery.cards[unit]} view={view} />
              <span class="wc-unit-name">{t(`name-${unit}`)}</span>
              <span class="wc-stock">
                <span>{t(isRecruiting ? "recruit-from" : "in-supply")}</span> <b>{left}</b>
                {lost > 0 && (
                  <span class="wc-lost">
                    <Icon path={skull} />
                    <span class="unseen">{t("lost")}</span>
                    {lost}
                  </span>
                )}
              </span>
            </div>
          );
        })}
      </div>
      <div class="wc-zones">
        {seat !== screen.viewer && zone("hand", hand.length, coins(hand))}
        {zone("bag", zones.bag.length, !zones.bag.includes(null) && coins(zones.bag))}
        {zone("discards", discards.length, discards)}
      </div>
      {view.initiative === seat && (
        <span class="wc-initiative">
          <Icon path={flag} /> {t("initiative")}
        </span>
      )}
    </section>
  );
}

function Progress({ side, held, needed }: { side: number; held: number; needed: number }) {
  const label = useWords()("locations-held", { held, needed });
  return (
    <svg class="wc-progress" viewBox={`0 0 ${needed * 16} 16`} role="img" aria-label={label}>
      <title>{label}</title>
      {Array.from({ length: needed }, (_, index) => (
        <g key={index} data-held={index < held} transform={`translate(${index * 16 + 8} 8)`}>
          <Marker side={side} size={5.5} />
        </g>
      ))}
    </svg>
  );
}
