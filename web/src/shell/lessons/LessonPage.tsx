import "./lessons.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { GameModule } from "../../ui/game";
import { Notice } from "../../ui/Notice";
import type { LessonScreen } from "../../ui/types";
import { useWords } from "../../ui/words";
import { Playing } from "../match/Playing";
import { FirstGame, useLessons } from "./Lessons";
import { useLesson } from "./useLesson";

export function LessonPage({ game, id }: { game: GameModule; id: string }) {
  const t = useWords();
  const { match, reached, restart } = useLesson(game.id, id);
  const lessons = useLessons(game).result?.map((lesson) => lesson.id) ?? [];
  const [helpedAt, setHelpedAt] = useState<number>();
  // The words wait until the other seat's reply has been played out.
  const settled = useRef<LessonScreen>();
  if (!match.isBehind) settled.current = reached;
  const screen = settled.current;

  const isHelped = screen?.stage === helpedAt && !match.isBehind;
  const suggestion = isHelped ? screen?.suggestion : null;
  const marks = useMemo(
    () =>
      suggestion?.routes[0]?.map((target, index) => ({
        sign: String(index + 1),
        route: [target],
      })) ?? [],
    [suggestion],
  );
  // On a phone the words cover the foot of the screen, which may be where the next touch is.
  const route = screen?.suggestion?.routes[0];
  useEffect(() => {
    for (const target of route?.toReversed() ?? []) {
      const element = document.querySelector(`[data-target="${CSS.escape(target)}"]`);
      element?.scrollIntoView({ block: "nearest" });
    }
  }, [route]);
  if (!screen || !match.screen) {
    return (
      <main class="page">
        <Notice refusal={match.refusal} />
      </main>
    );
  }

  const { stage, stages } = screen;
  const isDone = stage === stages;
  const next = lessons[lessons.indexOf(id) + 1];
  const help = () => {
    setHelpedAt(stage);
    if (!screen.suggestion) restart(screen);
  };
  const guide = (
    <section class="panel guide" data-done={isDone || undefined}>
      <h2>
        {t(`lesson-${id}`)}{" "}
        <span class="tag">
          {isDone ? t("lesson-finished") : t("lesson-progress", { stage: stage + 1, stages })}
        </span>
      </h2>
      <p aria-live="polite">{t(`lesson-${id}-${isDone ? "done" : stage + 1}`)}</p>
      {screen.has_failed && <Notice refusal={{ id: "lesson-missed", args: {} }} />}
      <div class="row">
        {isDone && next && (
          <Link class="button primary" href={`/learn/${game.id}/${next}`}>
            {t("next-lesson")}
          </Link>
        )}
        {isDone && !next && <FirstGame game={game} />}
        {!isDone && screen.tried > 0 && (
          <button
            type="button"
            class={screen.has_failed ? "primary" : ""}
            onClick={() => restart(screen)}
          >
            {t("try-again")}
          </button>
        )}
        {!isDone && !suggestion && (
          <button type="button" onClick={help}>
            {t("show-me")}
          </button>
        )}
        {suggestion && (
          <button type="button" onClick={() => match.send("act", { action: suggestion.action })}>
            {t("play-for-me", { label: suggestion.label })}
          </button>
        )}
        <Link href={`/learn/${game.id}`}>{t("all-lessons")}</Link>
      </div>
    </section>
  );
  return <Playing game={game} screen={match.screen} match={match} parts={{ guide, marks }} />;
}
