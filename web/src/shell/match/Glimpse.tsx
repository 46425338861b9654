import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

/** Down to this share of the screen's height, a touch is in the way of a card at the top. */
const UPPER_PART = 0.6;

interface Props {
  /** Changes whenever something is pointed at. */
  subject: unknown;
  card: ComponentChildren;
  /** Changes when the player has acted, or is about to: then the card gets out of the way. */
  decision: unknown;
}

/**
 * On a phone the card's panel is off the screen, so a copy shows for a moment, away from the
 * finger. A tap on it only puts it away.
 */
export function Glimpse({ subject, card, decision }: Props) {
  const [putAway, setPutAway] = useState<unknown>();
  const close = () => setPutAway(() => subject);
  useEffect(close, [decision]);
  const touchedAt = useRef(Number.POSITIVE_INFINITY);
  useEffect(() => {
    const onOver = ({ target, clientY, pointerType }: PointerEvent) => {
      touchedAt.current = clientY;
      if (pointerType !== "mouse" && !(target as Element).closest(".glimpse")) close();
    };
    const onFocus = ({ target }: FocusEvent) => {
      const focused = target as Element;
      if (focused.matches(":focus-visible")) touchedAt.current = focused.getBoundingClientRect().y;
    };
    document.addEventListener("pointerover", onOver, true);
    document.addEventListener("focusin", onFocus, true);
    return () => {
      document.removeEventListener("pointerover", onOver, true);
      document.removeEventListener("focusin", onFocus, true);
    };
  }, [subject]);

  const count = useRef(0);
  const { key, isLow, scrolled } = useMemo(
    () => ({
      key: ++count.current,
      isLow: touchedAt.current < UPPER_PART * window.innerHeight,
      scrolled: window.scrollY,
    }),
    [subject],
  );
  if (!card || subject === putAway) return null;
  return (
    <div
      key={key}
      class="panel glimpse"
      data-low={isLow}
      style={{ "--scrolled": `${scrolled}px` }}
      aria-hidden="true"
      onClick={close}
    >
      {card}
    </div>
  );
}
