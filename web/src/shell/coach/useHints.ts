import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "../../ui/api";
import type { Ask, Refusal } from "../../ui/protocol";
import type { Hint } from "../../ui/types";
import { routeToMark } from "./Marks";

export type Hinting = ReturnType<typeof useHints>;

/** Asks for hints once each time they are opened, however often their panel is moved. */
export function useHints(ask: Ask, isOpen: boolean) {
  const [{ hints, refusal }, setAnswer] = useState<{ hints?: Hint[]; refusal?: Refusal }>({});
  const [picked, setChosen] = useState<Hint>();
  useEffect(() => {
    if (!isOpen) return;
    let wanted = true;
    ask("hints", {}).then(
      (hints) => wanted && setAnswer({ hints }),
      (error) => wanted && setAnswer({ refusal: refusalOf(error) }),
    );
    return () => {
      wanted = false;
      setAnswer({});
    };
  }, [ask, isOpen]);

  const chosen = hints?.find((hint) => hint === picked);
  const marks = (hints ?? []).flatMap((hint, index) =>
    chosen && hint !== chosen ? [] : { sign: String(index + 1), route: routeToMark(hint.choice) },
  );
  return { hints, refusal, chosen, setChosen, marks };
}
