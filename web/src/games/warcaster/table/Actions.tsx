import { ConfirmButton } from "../../../tabletop/tray/Readouts";
import { useWords } from "../../../ui/words";
import type { Parts } from "./orders";

/** The button that gives the order in hand, or those that part with the chosen card. */
export function Actions({ orders, act }: Parts) {
  const t = useWords();
  const { plan, target, staged, held, card, offers } = orders;
  if (plan?.end || target || held) {
    return (
      <ConfirmButton
        label={t(target ? "choice-attack" : held ? `choice-${held.verb}` : "confirm")}
        isReady={orders.isReady}
        subject={target ?? staged?.choice.action}
        onConfirm={orders.confirm}
      />
    );
  }
  const partings = offers.filter((it) => it.card === card && ["discard", "give"].includes(it.verb));
  return (
    <>
      {partings.map(({ verb, choice }, index) => (
        <button
          key={verb}
          type="button"
          class={index ? undefined : "primary"}
          data-target={`${verb}:${card}`}
          data-lit
          onClick={() => act(choice.action)}
        >
          {t(`choice-${verb}`)}
        </button>
      ))}
    </>
  );
}
