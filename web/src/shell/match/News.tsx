import "./log.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameModule } from "../../ui/game";
import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { bulletin } from "./bulletin";
import { lastPlay } from "./chronicle";
import { type OnPoint, usePointing } from "./pointing";
import { briefly, NO_TELLING, Sentence } from "./Sentence";

/** More than any box has room for. */
const MOST_DRAWN = 12;

interface Props {
  game: GameModule;
  screen: Screen;
  onOpenLog: () => void;
  onPoint: OnPoint;
}

/** What has happened since the viewer last played. It fills the box that it is given. */
export function News({ game, screen, onOpenLog, onPoint }: Props) {
  const t = useWords();
  const { telling = NO_TELLING } = game;
  const items = useBulletin({ game, screen });
  const pointing = usePointing(screen, telling, onPoint);
  const list = useRef<HTMLDivElement>(null);
  const [fitted, setFitted] = useState(0);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    const refit = () => setFitted(fit(box));
    refit();
    const observer = new ResizeObserver(refit);
    observer.observe(box);
    return () => observer.disconnect();
  }, [items]);

  const more = items.length - fitted;
  return (
    <div class="news">
      <div class="news-lines" ref={list} aria-hidden="true">
        {items
          .filter(({ rank }) => rank < MOST_DRAWN)
          .map(({ told, text, rank, isBad }) => (
            <p
              key={told.key}
              data-rank={rank}
              data-bad={isBad || undefined}
              style={{ "--rank": rank }}
              {...pointing([told])}
            >
              <Sentence {...{ told, text, screen, telling }} />
            </p>
          ))}
      </div>
      <button type="button" onClick={onOpenLog}>
        {t("log")}
        {more > 0 && <b> +{more}</b>}
      </button>
    </div>
  );
}

/** The news for a screen reader, which reads each sentence as it is added. */
export function Announcement(props: Pick<Props, "game" | "screen">) {
  return (
    <div class="unseen announcement" aria-live="polite">
      {useBulletin(props).map(({ told, text }) => (
        <p key={told.key}>{text}</p>
      ))}
    </div>
  );
}

function useBulletin({ game: { telling = NO_TELLING }, screen }: Pick<Props, "game" | "screen">) {
  const t = useWords();
  const last = lastPlay(screen.log, telling);
  return useMemo(
    () => bulletin(last, screen, telling).map((it) => ({ ...it, text: briefly(t, it.told) })),
    [last, screen.viewer, t],
  );
}

/**
 * Shows as many whole sentences as there is room for, and says how many. If that is all of them
 * they stand in the order of events, and if not, the worst comes first.
 */
function fit(box: HTMLElement) {
  const rank = (line: HTMLElement) => Number(line.dataset.rank);
  const lines = [...box.querySelectorAll("p")].sort((a, b) => rank(a) - rank(b));
  const overflows = () => box.scrollHeight > box.clientHeight;
  for (const line of lines) line.hidden = false;
  box.toggleAttribute("data-short", false);
  box.toggleAttribute("data-short", overflows());
  let shown = lines.length;
  for (const line of lines.slice(1).reverse()) {
    if (!overflows()) break;
    line.hidden = true;
    shown--;
  }
  return shown;
}
