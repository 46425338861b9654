/** A lesson as a match. The page keeps the learner's actions, and the engine plays them again. */
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { call, exchange } from "../../ui/api";
import type { Ask, Send } from "../../ui/protocol";
import type { LessonScreen } from "../../ui/types";
import { type Match, usePlayback } from "../match/usePlayback";

export function useLesson(game: string, lesson: string) {
  const actions = useRef<string[]>([]);
  const [reached, setReached] = useState<LessonScreen>();
  const revision = useRef(0);
  const isBusy = useRef(false);
  const ask: Ask = useCallback(
    (question, params) =>
      exchange("lesson_answer", { game, lesson, actions: actions.current, question, params }),
    [game, lesson],
  );
  const playback = usePlayback(ask, true);
  const { receive, refuse } = playback;

  const play = useCallback(
    async (wanted: string[]) => {
      if (isBusy.current) return;
      isBusy.current = true;
      await call("lesson", { game, lesson, actions: wanted }).then((screen) => {
        actions.current = wanted;
        setReached(screen);
        receive({ ...screen, revision: ++revision.current });
      }, refuse);
      isBusy.current = false;
    },
    [game, lesson, receive, refuse],
  );
  useEffect(() => void play([]), [play]);

  const send: Send = async (_method, params) => {
    if (params && "action" in params) await play([...actions.current, String(params.action)]);
  };
  const match: Match = { ...playback, send };
  const restart = ({ tried }: LessonScreen) =>
    play(actions.current.slice(0, actions.current.length - tried));
  return { match, reached, restart };
}
