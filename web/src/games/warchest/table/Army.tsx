import flag from "icon:knight-banner";
import skull from "icon:skull-crossed-bones";
import { Icon } from "../../../ui/Icon";
import { Nameplate, Tally } from "../../../ui/Strip";
import { inspectable, readable, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { Coin } from "./Coin";
import { Piles } from "./Piles";
import { Marker } from "./Tile";
import { AtHome, HeldDecoys } from "./Tokens";
import { colours, copies, isDrafting, type Props, sideOf } from "./view";

/** One seat's progress, supply, bag and discards. */
export function Army(props: Props & { seat: number }) {
  const t = useWords();
  const { screen, seat, showCard } = props;
  const { view, scenery } = screen;
  const side = sideOf(seat);
  const held = Object.values(view.control).filter((holder) => holder === side).length;
  return (
    <div class="wc-seat">
      <section class="strip wc-army" {...colours(seat)} aria-label={t(`seat-${seat}`)}>
        <header>
          <Nameplate screen={screen} seat={seat} />
          <span class="wc-tokens">
            <HeldDecoys view={view} seat={seat} showCard={showCard} />
            {view.initiative === seat && (
              <span role="img" aria-label={t("initiative")} title={t("initiative")}>
                <Icon path={flag} />
              </span>
            )}
          </span>
          <Progress side={side} held={held} needed={scenery.locations_to_win} />
        </header>
        <div class="wc-units">
          {view.seats[seat]?.army.map((unit) => (
            <Supply {...props} key={unit} unit={unit} />
          ))}
        </div>
        {!isDrafting(view) && <Piles {...props} />}
      </section>
    </div>
  );
}

/** A unit's card, with the coins that can still be recruited. */
function Supply({
  screen,
  touching,
  showCard,
  seat,
  unit,
}: Props & { seat: number; unit: string }) {
  const t = useWords();
  const { view, scenery, viewer } = screen;
  const { supply = [], removed = [] } = view.seats[seat] ?? {};
  const [target, lost] = [`supply:${unit}`, copies(removed, unit)];
  const isRecruiting = touching.next
    .get(target)
    ?.some(({ label }) => label.id.startsWith("choice-recruit"));
  return (
    <div
      class="wc-unit"
      {...(seat === viewer ? touchable : readable)(touching, target)}
      {...inspectable(() => showCard(unit, seat))}
    >
      <Coin coin={unit} seat={seat} />
      <AtHome card={scenery.cards[unit]} view={view} />
      <span class="wc-listed wc-unit-name">{t(`name-${unit}`)}</span>
      {lost > 0 && (
        <span class="wc-listed soft">
          <Tally picture={skull} name={t("lost")}>
            {lost}
          </Tally>
        </span>
      )}
      <span class="wc-listed soft">{t(isRecruiting ? "recruit-from" : "in-supply")}</span>
      <b class="wc-stock">{copies(supply, unit)}</b>
    </div>
  );
}

function Progress({ side, held, needed }: { side: number; held: number; needed: number }) {
  const label = useWords()("locations-held", { held, needed });
  return (
    <svg class="wc-progress" viewBox={`0 0 ${needed * 15} 16`} role="img" aria-label={label}>
      <title>{label}</title>
      {Array.from({ length: needed }, (_, index) => (
        <g key={index} data-held={index < held} transform={`translate(${index * 15 + 7.5} 8)`}>
          <Marker side={side} size={5.5} />
        </g>
      ))}
    </svg>
  );
}
