/** Looks back over a match: a step at a time, by scrubbing, or playing by itself. */
import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Message, Screen } from "../../ui/protocol";
import type { LookBack, Sight } from "../../ui/types";

/** Long enough to follow one action before the next. */
export const PACE_MS = 900;

/** Whose view is shown, if it is not the viewer's own. */
export type Eyes = number | "all" | undefined;

interface Place {
  step: number;
  eyes: Eyes;
}

export type Look = (params: LookBack) => Promise<Sight>;

/** A screen at an earlier step, with nothing to choose. */
export const turnedBack = (present: Screen, then: Sight): Screen => ({
  ...present,
  ...then,
  prompt: null,
  choices: [],
  handles: [],
});

export function useReplay(
  look: Look,
  present: Screen | null,
  steps: number,
  refuse: (error: unknown) => void,
) {
  const [wanted, setWanted] = useState<Place | null>(null);
  const [seen, setSeen] = useState<{ place: Place; screen: Sight; fresh: Message[] } | null>(null);
  const [isPlaying, setPlaying] = useState(false);
  const isAsking = useRef(false);

  const leave = useCallback(() => {
    setWanted(null);
    setSeen(null);
    setPlaying(false);
  }, []);

  // One request at a time, so that scrubbing skips the steps that it has already passed.
  useEffect(() => {
    if (!wanted || wanted === seen?.place || isAsking.current) return;
    isAsking.current = true;
    const { step, eyes } = wanted;
    const view = eyes === "all" ? { everything: true } : { eyes };
    look({ step, ...view }).then(
      (screen) => {
        isAsking.current = false;
        const isNext = step === (seen?.place.step ?? Number.NaN) + 1;
        setSeen({ place: wanted, screen, fresh: (isNext && screen.log[step]?.events) || [] });
      },
      (error) => {
        isAsking.current = false;
        leave();
        refuse(error);
      },
    );
  }, [look, wanted, seen, leave, refuse]);

  const go = useCallback(
    (step: number, eyes: Eyes) =>
      step >= steps && eyes === undefined ? leave() : setWanted({ step, eyes }),
    [steps, leave],
  );

  useEffect(() => {
    if (!isPlaying || !wanted || wanted !== seen?.place) return;
    if (wanted.step >= steps) return setPlaying(false);
    const isQuiet = wanted.step > 0 && !seen.screen.log[wanted.step]?.events.length;
    const timer = setTimeout(() => go(wanted.step + 1, wanted.eyes), isQuiet ? 0 : PACE_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, wanted, seen, steps, go]);

  const then = wanted && seen?.screen;
  const earlier = useMemo(
    () => (present && then ? turnedBack(present, then) : null),
    [present, then],
  );
  return {
    earlier,
    /** The step that is shown, or is about to be. */
    past: wanted?.step ?? null,
    eyes: wanted?.eyes,
    fresh: seen?.fresh ?? [],
    isPlaying,
    leave,
    /** Shows the table as it was after some number of steps. Nothing can be played there. */
    lookBack(step: number) {
      setPlaying(false);
      go(step, wanted?.eyes);
    },
    lookAs: (eyes: Eyes, step = wanted?.step ?? steps) => go(step, eyes),
    togglePlaying() {
      if (!isPlaying && (wanted?.step ?? steps) >= steps) go(0, wanted?.eyes);
      setPlaying(!isPlaying);
    },
  };
}
