import { useEffect, useRef, useState } from "preact/hooks";
import type { GameModule } from "../../ui/game";
import { usePreference } from "../../ui/preferences";
import type { Screen } from "../../ui/protocol";
import type { Touching } from "../../ui/touching";
import { useWords } from "../../ui/words";
import type { Match } from "./usePlayback";
import { PACE_MS } from "./useReplay";

/**
 * Passes for a player who can do nothing else, or at every reaction, if they wish. The second
 * never looks at the hand, so not even its speed tells what they hold. Gives the switches.
 */
export function useAutoPass(
  { passes, isReaction }: GameModule,
  { choices, here, view, viewer }: Screen,
  { fresh, steps }: Match,
  touching: Touching,
  isAllowed: boolean,
) {
  const t = useWords();
  const [wish, setWish] = usePreference("auto-pass", ["on", "off"], "off");
  const isForced = choices.every(({ action }) => passes?.includes(action));
  const [declining, setDeclining] = useState<(number | null)[]>([]);
  const declines = declining.includes(viewer);
  const isWished = (wish === "on" && isForced) || (declines && isReaction?.(view));
  const pass = choices.find(({ action }) => isAllowed && isWished && passes?.includes(action));
  const choose = useRef(touching.choose);
  choose.current = touching.choose;

  const lastSteps = useRef(steps);
  useEffect(() => {
    // Or else nothing before a pass could be taken back.
    const wasTakenBack = steps < lastSteps.current;
    lastSteps.current = steps;
    if (!pass || wasTakenBack) return;
    const timer = setTimeout(() => choose.current(pass), fresh.length ? PACE_MS : 0);
    return () => clearTimeout(timer);
  }, [pass, steps]);

  if (!passes || !here.length) return null;
  return (
    <>
      <label class="check passing">
        <input
          type="checkbox"
          checked={wish === "on"}
          onChange={() => setWish(wish === "on" ? "off" : "on")}
        />
        {t("auto-pass")}
      </label>
      {isReaction && (
        <label class="check passing">
          <input
            type="checkbox"
            checked={declines}
            disabled={viewer === null}
            onChange={() =>
              setDeclining(
                declines ? declining.filter((it) => it !== viewer) : [...declining, viewer],
              )
            }
          />
          {t("pass-reactions")}
        </label>
      )}
    </>
  );
}
