/** A lesson as a match. The page keeps the learner's actions, and the engine plays them again. */
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { call, exchange, refusalOf } from "../../ui/api";
import type { Args, Ask, Refusal, Send } from "../../ui/protocol";
import type { LessonScreen } from "../../ui/types";
import { type Match, usePlayback } from "../match/usePlayback";

export function useLesson(game: string, lesson: string) {
  const actions = useRef<string[]>([]);
  const [reached, setReached] = useState<LessonScreen>();
  const [strayedAt, setStrayedAt] = useState<LessonScreen>();
  const present = useRef(reached);
  present.current = reached;
  const revision = useRef(0);
  const isBusy = useRef(false);

  const correct = useCallback((refusal: Refusal | null) => {
    if (!present.current?.is_puzzle) setStrayedAt(present.current);
    return present.current ? correction(refusal, present.current) : refusal;
  }, []);
  const ask: Ask = useCallback(
    async (question, params) => {
      const asked = { game, lesson, actions: actions.current, question, params };
      const answer = await exchange<never>("lesson_answer", asked);
      return question === "why_not" ? (correct(answer) as never) : answer;
    },
    [game, lesson, correct],
  );
  const playback = usePlayback(ask, true);
  const { receive, setRefusal } = playback;

  const play = useCallback(
    async (wanted: string[]) => {
      if (isBusy.current) return;
      isBusy.current = true;
      try {
        const screen = await call("lesson", { game, lesson, actions: wanted });
        actions.current = wanted;
        setReached(screen);
        receive({ ...screen, revision: ++revision.current });
      } catch (error) {
        const refusal = refusalOf(error);
        const isWrong = refusal.rule || refusal.id === "error-not-this-lesson";
        setRefusal(isWrong ? correct(refusal) : refusal);
      }
      isBusy.current = false;
    },
    [game, lesson, receive, setRefusal, correct],
  );
  useEffect(() => void play([]), [play]);

  const send: Send = async (_method, params) => {
    if (params && "action" in params) await play([...actions.current, String(params.action)]);
  };
  const match: Match = { ...playback, send };
  const restart = ({ tried }: LessonScreen) =>
    play(actions.current.slice(0, actions.current.length - tried));
  return { match, reached, restart, hasStrayed: strayedAt === reached };
}

/** What is wrong, even if no rule is broken, and what to touch. A puzzle keeps its answer. */
function correction(refusal: Refusal | null, lesson: LessonScreen): Refusal {
  const say = (id: string, args: Args = {}) => ({ id, args });
  if (lesson.stage === lesson.stages) return say("lesson-is-over");
  if (lesson.has_failed) return say("lesson-start-again");
  const harmless = say(lesson.is_puzzle ? "lesson-does-nothing" : "lesson-not-asked-for");
  const label = !lesson.is_puzzle && lesson.suggestion?.label;
  const next = label ? say("lesson-follow-marks", { label }) : say("lesson-touch-lit");
  const wrong = refusal ? say(refusal.id, refusal.args) : harmless;
  return { ...refusal, ...say("lesson-wrong-touch", { wrong, next }) };
}
