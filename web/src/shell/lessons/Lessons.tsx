import "./lessons.css";
import { Link } from "wouter-preact";
import { useCall } from "../../ui/api";
import type { GameModule } from "../../ui/game";
import { Notice } from "../../ui/Notice";
import { useWords } from "../../ui/words";
import { useStarting } from "../starting";

export const useLessons = (game: GameModule) => useCall("list_lessons", { game: game.id });

export function Lessons({ game }: { game: GameModule }) {
  const t = useWords();
  const { result: lessons, refusal } = useLessons(game);
  const next = lessons?.find(({ done }) => !done);
  return (
    <main class="page">
      <h1>{t("lessons-of", { title: t("game-title") })}</h1>
      <span class="soft">{t("about-lessons")}</span>
      <Notice refusal={refusal} />
      <ol class="lessons">
        {lessons?.map(({ id, done }) => (
          <li key={id}>
            <Link
              class={id === next?.id ? "button primary" : "button"}
              href={`/learn/${game.id}/${id}`}
            >
              <b>{t(`lesson-${id}`)}</b>
              {done && <span class="tag">✓ {t("lesson-finished")}</span>}
            </Link>
          </li>
        ))}
      </ol>
      <div class="row">
        <FirstGame game={game} isPlain={!lessons || next !== undefined} />
        <Link class="button" href={`/rules/${game.id}`}>
          {t("rules")}
        </Link>
      </div>
    </main>
  );
}

export function FirstGame({ game, isPlain }: { game: GameModule; isPlain?: boolean }) {
  const t = useWords();
  const { start, refusal } = useStarting();
  const begin = () =>
    start("new_match", {
      game: game.id,
      players: ["person", "novice"],
      options: game.firstOptions,
    });
  return (
    <>
      <button type="button" class={isPlain ? "" : "primary"} onClick={begin}>
        {t("first-game")}
      </button>
      <Notice refusal={refusal} />
    </>
  );
}
