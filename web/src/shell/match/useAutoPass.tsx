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
 * never looks at the hand, so not even its speed tells what they hold. Where no other person can
 * note that speed, a reaction with nothing to play is always passed.
 */
export function useAutoPass(
  { passes, isReaction }: GameModule,
  { choices, here, players, remote, view, viewer }: Screen,
  { fresh, refusal, steps }: Match,
  touching: Touching,
  isAllowed: boolean,
) {
  const t = useWords();
  const [wish, setWish] = usePreference("auto-pass", ["on", "off"], "off");
  const isForced = choices.every(({ action }) => passes?.includes(action));
  const [declining, setDeclining] = useState<(number | null)[]>([]);
  const declines = declining.includes(viewer);
  const isAlone = remote === null && players.filter((player) => player === "person").length === 1;
  const isWished =
    (wish === "on" && isForced) || (isReaction?.(view) && (declines || (isAlone && isForced)));
  // Or else nothing before a pass could be taken back.
  const last = useRef({ steps, wasTakenBack: false });
  if (steps !== last.current.steps) {
    last.current = { steps, wasTakenBack: steps < last.current.steps };
  }
  const isDue = isAllowed && isWished && !last.current.wasTakenBack;
  const pass = choices.find(({ action }) => isDue && passes?.includes(action));
  const choose = useRef(touching.choose);
  choose.current = touching.choose;

  useEffect(() => {
    if (!pass) return;
    const timer = setTimeout(() => choose.current(pass), fresh.length ? PACE_MS : 0);
    return () => clearTimeout(timer);
  }, [pass, steps]);

  const switches = passes && here.length > 0 && (
    <>
      <label class="check">
        <input
          type="checkbox"
          checked={wish === "on"}
          onChange={() => setWish(wish === "on" ? "off" : "on")}
        />
        {t("auto-pass")}
      </label>
      {isReaction && (
        <label class="check">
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
  // A pass that did not go through is left to the player.
  return { switches, isPassing: pass !== undefined && refusal === null };
}
