import "./log.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameModule } from "../../ui/game";
import type { Screen } from "../../ui/protocol";
import { strengthTold } from "../../ui/strength";
import type { Telling } from "../../ui/telling";
import { useWords } from "../../ui/words";
import { gist, HEADING, lastPlay, latest, type Play, seatOf, type Told } from "./chronicle";
import { type OnPoint, usePointing } from "./pointing";
import { briefly, NO_TELLING, Sentence } from "./Sentence";

/** How many plays are drawn until the reader asks for more, so that a long game stays quick. */
const FIRST_DRAWN = 100;
/** Within this many pixels of its end, the log follows the game. */
const NEAR_THE_END = 60;

interface Props {
  game: GameModule;
  screen: Screen;
  onPoint: OnPoint;
}

export function Log({ game: { telling = NO_TELLING }, screen, onPoint }: Props) {
  const t = useWords();
  const [most, setMost] = useState(FIRST_DRAWN);
  const last = lastPlay(screen.log, telling);
  const plays = latest(last, most);
  const pointing = usePointing(screen, telling, onPoint);
  // Preact leaves alone an element that it is given again.
  const drawn = useMemo(() => new WeakMap<Play, VNode>(), [t]);
  const draw = (play: Play) => {
    const props = { play, screen, telling };
    const entry = (
      <li key={play.told[0].key} {...pointing(play.told)}>
        <Entry {...props} />
      </li>
    );
    return drawn.set(play, entry).get(play);
  };
  const { box, onScroll, keepPlace } = useScrolling(last, most);

  return (
    <section
      class="panel log"
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      aria-label={t("log")}
      onScroll={onScroll}
      onKeyDown={stepThrough}
    >
      {screen.strength !== null && <p>{t("even-in-log", strengthTold(t, screen.strength))}</p>}
      {plays[0]?.before && (
        <button
          type="button"
          onClick={() => {
            keepPlace();
            setMost(4 * most);
          }}
        >
          {t("log-earlier")}
        </button>
      )}
      <ol>{plays.map((play) => drawn.get(play) ?? draw(play))}</ol>
    </section>
  );
}

/** The log is one stop for Tab, and the arrow keys visit its entries. */
function stepThrough(event: KeyboardEvent) {
  if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
  event.preventDefault();
  const from = (event.target as Element).closest("li");
  const beside = event.key === "ArrowUp" ? from?.previousElementSibling : from?.nextElementSibling;
  const entry = from ? beside : (event.currentTarget as Element).querySelector("li:last-child");
  entry?.querySelector<HTMLElement>(".gist")?.focus();
}

function Entry({ play, screen, telling }: { play: Play; screen: Screen; telling: Telling }) {
  const t = useWords();
  const inFull = ({ event }: Told) => t(event.id, event.args);
  const line = (told: Told, text: string) => {
    const Line = told.kind === HEADING ? "h2" : "p";
    return (
      <Line key={told.key} data-grave={telling.losses?.includes(told.kind) || undefined}>
        <Sentence {...{ told, text, screen, telling }} />
      </Line>
    );
  };
  const shown = gist(play, telling);
  const lines = shown.map((told) => line(told, briefly(t, told)));
  const isSaid = (it: Told) => shown.includes(it) && briefly(t, it) === inFull(it);
  // An open entry keeps only its first line, so the rest can stand in the order of events.
  const rest = play.told.filter((it) => it !== shown[0] || !isSaid(it));
  const seat = play.lead?.kind === HEADING ? null : seatOf(play);
  const colours = { "data-side": screen.sides[seat ?? -1], "data-player": seat };
  if (play.told.every(isSaid)) {
    return (
      <div class="play gist" {...colours} tabIndex={-1}>
        {lines}
      </div>
    );
  }
  return (
    <details class="play" {...colours}>
      <summary class="gist" tabIndex={-1}>
        {lines}
      </summary>
      <div class="in-full">{rest.map((it) => line(it, inFull(it)))}</div>
    </details>
  );
}

/** Keeps the end in sight, unless the reader has gone back from it. */
function useScrolling(last: Play | undefined, most: number) {
  const box = useRef<HTMLElement>(null);
  const isFollowing = useRef(true);
  const fromEnd = useRef(0);
  const follow = () => {
    if (isFollowing.current) box.current?.scrollTo(0, box.current.scrollHeight);
  };
  useLayoutEffect(follow, [last]);
  useLayoutEffect(
    () => box.current?.scrollTo(0, box.current.scrollHeight - fromEnd.current),
    [most],
  );
  // A panel that opens above it takes its room.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const below = () => (box.current ? box.current.scrollHeight - box.current.scrollTop : 0);
  return {
    box,
    onScroll() {
      isFollowing.current = below() - (box.current?.clientHeight ?? 0) < NEAR_THE_END;
    },
    keepPlace() {
      fromEnd.current = below();
    },
  };
}
