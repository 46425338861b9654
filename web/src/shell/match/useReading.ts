import { useState } from "preact/hooks";
import type { DrawCard } from "../../ui/game";
import type { Screen } from "../../ui/protocol";

export type Reading = ReturnType<typeof useReading>;

/** The card that was last pointed at. */
export function useReading(screen: Screen, seat: number | null) {
  const [last, setLast] = useState<{ draw: DrawCard; seat: number | null; step?: number }>();
  const step = screen.log.length;
  // The card that another player looked at may be one from their hand.
  const own = last?.seat === seat ? last : undefined;
  return {
    card: own?.draw(screen),
    /** Where there is room for only one, the card gives way to any news that comes after it. */
    isNewerThanNews: own?.step === step,
    inspect: (draw: DrawCard) => setLast({ draw, seat, step }),
    putDown: () => setLast(own && { ...own, step: undefined }),
  };
}
