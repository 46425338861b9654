/** Shows a match as it moves on, slowly enough that other seats' actions can be followed. */
import { useCallback, useEffect, useState } from "preact/hooks";
import { refusalOf } from "../../ui/api";
import type { Ask, Message, Refusal, Screen, Send } from "../../ui/protocol";
import { openLogbook } from "./logbook";
import { type Look, PACE_MS, turnedBack, useReplay } from "./useReplay";

const MOST_PLAYED_OUT = 80;

interface Shown {
  screen: Screen;
  fresh: Message[];
  at: number;
}

export const isCpuTurn = ({ to_act, players }: Screen) =>
  to_act !== null && players[to_act] !== "person";
export const isOurs = ({ here }: Screen, seat?: number | null) => here.includes(seat ?? -1);
const stepsOf = (screen: Screen) => screen.log.length - 1;

/** `isNews` says that what the other seats did has not been seen yet, even if it was the end. */
export function usePlayback(ask: Ask, isNews = false) {
  const [latest, setLatest] = useState<Screen | null>(null);
  const [shown, setShown] = useState<Shown | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [isHurried, setHurried] = useState(false);
  const [isPaused, setPaused] = useState(false);

  const [logbook] = useState(openLogbook);
  const look: Look = useCallback(
    (params) => logbook.completed((held) => ask("look_back", { ...params, held })),
    [ask, logbook],
  );

  const receive = useCallback((next: Screen) => {
    setRefusal(next.was_stale ? { id: "error-stale", args: {} } : null);
    setLatest((last) => (last && next.revision < last.revision ? last : next));
  }, []);
  const refuse = useCallback((error: unknown) => setRefusal(refusalOf(error)), []);

  const screen = shown?.screen;
  const steps = screen ? stepsOf(screen) : 0;
  const { fresh: relived, ...replay } = useReplay(look, latest, steps, refuse);
  const { leave } = replay;

  // A CPU waits for someone who is looking back. People elsewhere, and their clocks, do not.
  const isHeld = isPaused || (replay.past !== null && !latest?.remote);

  useEffect(() => {
    if (!latest || shown?.screen === latest) return;
    const lastActor = latest.log.slice(shown?.screen.log.length).at(-1)?.seat;
    const isTheirs = shown && lastActor != null && !isOurs(latest, lastActor);
    if (isTheirs && isHeld) return;
    let wanted = true;
    const show = (screen: Screen) => {
      if (!wanted) return;
      const added = shown ? screen.log.slice(shown.screen.log.length) : [];
      if (!isTheirs) leave();
      setShown({ screen, fresh: added.flatMap((entry) => entry.events), at: Date.now() });
      if (screen === latest && !isCpuTurn(screen)) setHurried(false);
    };
    const step = isHurried ? stepsOf(latest) : nextStep(latest, shown?.screen, isNews);
    const advance = () =>
      step < stepsOf(latest)
        ? look({ step }).then(
            (then) => show(turnedBack(latest, then)),
            () => show(latest),
          )
        : show(latest);
    const actor = shown && latest.log[shown.screen.log.length]?.seat;
    // An action with no events, such as passing a phase, leaves nothing to follow.
    const isFollowed = shown && (shown.fresh.length > 0 || shown.screen.prompt === null);
    const isPaced = isFollowed && !isHurried && actor != null && !isOurs(latest, actor);
    const timer = setTimeout(advance, isPaced ? shown.at + PACE_MS - Date.now() : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [look, latest, shown, isHurried, isHeld, isNews, leave]);

  return {
    ask,
    logbook,
    screen,
    latest,
    isBehind: screen !== latest,
    ...replay,
    steps,
    fresh: replay.earlier ? relived : (shown?.fresh ?? []),
    refusal,
    setRefusal,
    refuse,
    receive,
    hurry: isHurried || isPaused ? undefined : () => setHurried(true),
    isPaused,
    togglePaused() {
      setPaused(!isPaused);
      setHurried(false);
    },
  };
}

/** What people elsewhere did is shown a step at a time, from our own last action on. */
function nextStep(latest: Screen, shown: Screen | undefined, isNews: boolean) {
  const last = stepsOf(latest);
  if (!latest.remote && !isNews) return last;
  const isDue = isOurs(latest, latest.to_act) || (isNews && latest.outcome !== null);
  const ours = latest.log.findLastIndex(({ seat }) => isOurs(latest, seat));
  const first = isDue ? Math.max(0, ours) : last;
  return Math.max(shown ? stepsOf(shown) + 1 : first, last - MOST_PLAYED_OUT);
}

export interface Match extends ReturnType<typeof usePlayback> {
  send: Send;
  /** The id under which this profile keeps the match, if it can. */
  keep?: () => Promise<string>;
}
