/** The order in hand; or else the dice just rolled; or else the AT that is being given an order. */
import { BendButton, Outlook, Subject } from "../../../tabletop/tray/Readouts";
import { hasJustRolled } from "../../../tabletop/tray/Rolls";
import { Stats } from "../../../tabletop/tray/Stats";
import { percent } from "../../../ui/percent";
import { useWords } from "../../../ui/words";
import type { Odds } from "../types";
import { itemText, statsOf } from "./Cards";
import { Dice, isDie } from "./Dice";
import type { Offer, Parts } from "./orders";
import { Portrait } from "./Token";
import { cm } from "./view";

export function Readout(props: Parts) {
  const t = useWords();
  const { screen, orders } = props;
  const { picked, shown, chosen, sheet, state, actors } = orders;
  const [offer] = shown ?? [];
  const item = state?.gear[picked.gear ?? -1]?.item;
  if (picked.end) return <Placement {...props} />;
  if (offer?.odds?.[0]) return <Forecast {...props} offer={offer} odds={offer.odds[0]} />;
  if (item) {
    const facts = screen.scenery.items[item];
    const notes = [facts && itemText(t, facts)];
    return <Outlook title={t(`name-${item}`)} notes={notes} onCancel={orders.cancel} />;
  }
  if (!chosen || !sheet || !state || (!picked.chosen && hasJustRolled(screen, isDie))) {
    return <Dice screen={screen} />;
  }
  // In the order of resolving there is nobody to pass on to: a touch on an AT is the order.
  const isResolving = orders.own.some(({ verb }) => verb === "resolve");
  const next = isResolving ? chosen : actors[(actors.indexOf(chosen) + 1) % actors.length];
  return (
    <Subject
      picture={<Portrait profile={sheet.design.profile} side={sheet.side} />}
      name={t("who", { label: chosen })}
      next={next === chosen ? undefined : { label: t("next-at"), press: () => orders.choose(next) }}
    >
      <Stats stats={statsOf(t, sheet, state, ["walk", "dash"])} />
    </Subject>
  );
}

function Forecast({ orders, offer, odds }: Parts & { offer: Offer; odds: Odds }) {
  const t = useWords();
  return (
    <Outlook
      title={t("who", { label: odds.on })}
      notes={[
        t(`name-${offer.weapon}`),
        offer.range && t("centimetres", { cm: cm(offer.range) }),
        t("shot-need", { need: odds.need }),
      ]}
      figures={[
        [t("shot-lands"), percent(odds.lands)],
        [t("shot-kill"), percent(odds.kill)],
      ]}
      onCancel={orders.picked.target ? orders.cancel : undefined}
    />
  );
}

function Placement({ orders }: Parts) {
  const t = useWords();
  const { verdict: { cost, foes, shots } = {}, way, chosen } = orders;
  const notes = [
    foes?.length && t("state-melee"),
    shots?.length && t("plan-targets", { count: shots.length }),
  ].filter(Boolean);
  return (
    <Outlook
      title={
        cost !== undefined && way?.reach
          ? `${cm(cost)} / ${t("centimetres", { cm: cm(way.reach) })}`
          : t("who", { label: chosen })
      }
      notes={notes.length ? notes : [t("how-to-adjust")]}
      onCancel={orders.cancel}
    >
      <BendButton by={orders} />
    </Outlook>
  );
}
