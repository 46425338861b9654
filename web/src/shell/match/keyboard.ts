/** Tab visits what is lit, the arrows visit everything, Enter touches, and Escape lets go. */
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { NUDGES } from "../../ui/pressable";
import type { Choice } from "../../ui/protocol";
import type { Touching } from "../../ui/touching";

export function useKeyboard(table: RefObject<HTMLElement>, touching: Touching, choices: Choice[]) {
  const usesKeys = useRef(false);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      usesKeys.current = true;
      if (event.key === "Escape") touching.clear();
      const direction = NUDGES[event.key];
      const from = document.activeElement?.closest("[data-target]");
      if (direction && from && table.current && !event.altKey && !event.defaultPrevented) {
        event.preventDefault();
        neighbour(table.current, from, direction)?.focus();
      }
    };
    const onPointer = () => {
      usesKeys.current = false;
    };
    document.addEventListener("keydown", onKey);
    document.addEventListener("pointerdown", onPointer);
    return () => {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("pointerdown", onPointer);
    };
  });

  // Each decision starts from the first thing on offer.
  useEffect(() => {
    if (usesKeys.current && choices.length) {
      table.current?.querySelector<HTMLElement>("[data-lit]")?.focus();
    }
  }, [table, choices]);

  // When what had the focus has been played away, hand it to something that can be played.
  useEffect(() => {
    if (usesKeys.current && document.activeElement === document.body) {
      table.current?.querySelector<HTMLElement>("[data-lit]")?.focus();
    }
  });
}

function neighbour(table: HTMLElement, from: Element, [dx, dy]: [number, number]) {
  const origin = centre(from);
  let best: { element: HTMLElement; cost: number } | undefined;
  for (const element of table.querySelectorAll<HTMLElement>("[data-target]")) {
    const [x, y] = [centre(element).x - origin.x, centre(element).y - origin.y];
    const ahead = x * dx + y * dy;
    const cost = ahead + 2 * Math.abs(x * dy - y * dx);
    const isAhead = ahead > Math.abs(x * dy - y * dx) * 0.6;
    if (isAhead && cost < (best?.cost ?? Infinity)) best = { element, cost };
  }
  return best?.element;
}

function centre(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
