/** Marks on the table what an entry of the log, or a piece of news, is about. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Screen } from "../../ui/protocol";
import type { Telling } from "../../ui/telling";
import type { Mark } from "../coach/Marks";
import type { Told } from "./chronicle";

export type OnPoint = (marks: Mark[]) => void;

/** A finger cannot stay on an entry, so its marks last until the table is touched or changes. */
export function usePointed(screen: Screen) {
  const [marks, setMarks] = useState<Mark[]>([]);
  useEffect(() => setMarks((old) => (old.length ? [] : old)), [screen]);
  useEffect(() => {
    if (!marks.length) return;
    const onDown = ({ target }: PointerEvent) => {
      if ((target as Element).closest("[data-board], [data-target]")) setMarks([]);
    };
    document.addEventListener("pointerdown", onDown, true);
    return () => document.removeEventListener("pointerdown", onDown, true);
  }, [marks]);
  return [marks, setMarks as OnPoint] as const;
}

/** Gives the handlers of something that tells of these events. They never go stale. */
export function usePointing(screen: Screen, telling: Telling, onPoint: OnPoint) {
  const now = useRef({ screen, onPoint });
  now.current = { screen, onPoint };
  return (told: Told[]) => {
    const point = () => {
      const about = ({ event }: Told) => telling.targets?.(event.args, now.current.screen) ?? [];
      now.current.onPoint([{ sign: "", route: told.flatMap(about) }]);
    };
    const leave = () => now.current.onPoint([]);
    const isByKey = ({ target }: FocusEvent) => (target as Element).matches(":focus-visible");
    let wasByKey = false;
    return {
      onClick: point,
      onPointerEnter: ({ pointerType }: PointerEvent) => pointerType === "mouse" && point(),
      onPointerLeave: ({ pointerType }: PointerEvent) => pointerType === "mouse" && leave(),
      onFocusIn(event: FocusEvent) {
        wasByKey = isByKey(event);
        if (wasByKey) point();
      },
      onFocusOut: () => wasByKey && leave(),
    };
  };
}
