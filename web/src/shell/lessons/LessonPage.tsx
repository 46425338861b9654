import "./lessons.css";
import back from "icon:anticlockwise-rotation";
import bulb from "icon:light-bulb";
import play from "icon:play-button";
import { useMemo, useRef, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { GameModule } from "../../ui/game";
import { Notice } from "../../ui/Notice";
import type { LessonScreen } from "../../ui/types";
import { useWords } from "../../ui/words";
import { Aid } from "../match/Aid";
import { Playing } from "../match/Playing";
import { FirstGame, useLessons } from "./Lessons";
import { useLesson } from "./useLesson";

export function LessonPage({ game, id }: { game: GameModule; id: string }) {
  const t = useWords();
  const { match, reached, restart, hasStrayed } = useLesson(game.id, id);
  const lessons = useLessons(game).result?.map((lesson) => lesson.id) ?? [];
  const [helpedAt, setHelpedAt] = useState<number>();
  // The words wait until the other seat's reply has been played out.
  const settled = useRef<LessonScreen>();
  if (!match.isBehind) settled.current = reached;
  const screen = settled.current;

  const isHelped = (hasStrayed || screen?.stage === helpedAt) && !match.isBehind;
  const suggestion = isHelped ? screen?.suggestion : null;
  const marks = useMemo(
    () =>
      suggestion?.routes[0]?.map((target, index) => ({
        sign: String(index + 1),
        route: [target],
      })) ?? [],
    [suggestion],
  );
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
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="panel guide" data-done={isDone || undefined} tabIndex={0}>
      <h2>
        <span class="guide-title">{t(`lesson-${id}`)}</span>{" "}
        <span class="tag">
          {isDone ? t("lesson-finished") : t("lesson-progress", { stage: stage + 1, stages })}
        </span>
      </h2>{" "}
      {screen.has_failed && <Notice refusal={{ id: "lesson-missed", args: {} }} />}{" "}
      <p aria-live="polite">{t(`lesson-${id}-${isDone ? "done" : stage + 1}`)}</p>
    </section>
  );
  const all = (
    <Link class="button" href={`/learn/${game.id}`}>
      {t("all-lessons")}
    </Link>
  );
  const aids = !isDone && (
    <>
      {suggestion ? (
        <Aid
          icon={play}
          label={t("play-this")}
          title={t(suggestion.label.id, suggestion.label.args)}
          onClick={() => match.send("act", { action: suggestion.action })}
        />
      ) : (
        <Aid icon={bulb} label={t("show-me")} onClick={help} />
      )}
      <Aid
        icon={back}
        label={t("lesson-restart")}
        disabled={!screen.tried}
        onClick={() => restart(screen)}
      />
    </>
  );
  const onward = next ? (
    <Link class="button primary" href={`/learn/${game.id}/${next}`}>
      {t("next-lesson")}
    </Link>
  ) : (
    <FirstGame game={game} />
  );
  const offers = isDone ? (
    <>
      {all}
      {onward}
    </>
  ) : (
    screen.has_failed && (
      <button type="button" class="primary" onClick={() => restart(screen)}>
        {t("try-again")}
      </button>
    )
  );
  const parts = { lesson: { guide, aids }, marks, offers, buttons: all };
  return <Playing game={game} screen={match.screen} match={match} parts={parts} />;
}
