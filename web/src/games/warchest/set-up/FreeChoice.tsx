import { useState } from "preact/hooks";
import { useWords } from "../../../ui/words";
import { Coin } from "../table/Coin";
import { cardText, colours } from "../table/view";
import type { Catalogue } from "../types";

interface Props {
  armies: string[][];
  units: string[];
  cards: Catalogue["cards"];
  onChange: (armies: string[][]) => void;
}

/** Fills the armies slot by slot. They are complete at every moment, so a game can always start. */
export function FreeChoice({ armies, units, cards, onChange }: Props) {
  const t = useWords();
  const [slot, setSlot] = useState(0);
  const fielded = armies.flat();
  const current = fielded[slot] ?? "";

  /** A unit that is in an army already changes places with the one that it ousts. */
  const put = (unit: string) => {
    const swapped = (other: string) => ({ [current]: unit, [unit]: current })[other] ?? other;
    onChange(armies.map((army) => army.map(swapped)));
    setSlot((slot + 1) % fielded.length);
  };
  const seatOf = (unit: string) => {
    const seat = armies.findIndex((army) => army.includes(unit));
    return seat < 0 ? null : seat;
  };

  return (
    <fieldset class="wc-free">
      <legend>{t("free-choice")}</legend>
      <div class="wc-free-armies">
        {armies.map((army, seat) => (
          <div key={seat} {...colours(seat)}>
            <b>{t(`seat-${seat}`)}</b>
            {army.map((unit, index) => (
              <button
                key={index}
                type="button"
                aria-label={t("army-slot", { seat, unit })}
                aria-pressed={unit === current}
                title={t(`name-${unit}`)}
                onClick={() => setSlot(fielded.indexOf(unit))}
              >
                <Coin coin={unit} seat={seat} />
              </button>
            ))}
          </div>
        ))}
      </div>
      <div class="wc-free-units">
        {units.map((unit) => (
          <button
            key={unit}
            type="button"
            title={cards[unit] && cardText(t, cards[unit])}
            onClick={() => put(unit)}
          >
            <Coin coin={unit} seat={seatOf(unit)} />
            {t(`name-${unit}`)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
