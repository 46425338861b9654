import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import { GAMES } from "../games";
import { isStaticSite } from "../site/engine";
import { useCall } from "../ui/api";
import type { GameModule } from "../ui/game";
import { Notice } from "../ui/Notice";
import type { Summary } from "../ui/protocol";
import { GameContext, useWords } from "../ui/words";
import { MatchLine } from "./MatchLine";
import { awayIn } from "./standing";
import { useCpu, useStarting } from "./starting";
import { forgetSetUp } from "./useSetUp";

const UNFINISHED_SHOWN = 3;
const REFRESH_MS = 15_000;

export function Home() {
  const t = useWords();
  const matches = useCall("list_matches", { only_unfinished: true });
  const about = useCall("about", {});
  const open = matches.result?.filter((match) => !match.outcome || match.offers_rematch) ?? [];
  const awaited = open.filter(
    (match) =>
      match.offers_rematch || (awayIn(match).length && match.here.includes(match.to_act ?? -1)),
  );
  const unfinished = open.filter((match) => !awaited.includes(match));
  useEffect(forgetSetUp, []);
  // A friend may have played meanwhile.
  const { reload } = matches;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    window.addEventListener("focus", reload);
    return () => {
      clearInterval(timer);
      window.removeEventListener("focus", reload);
    };
  }, [reload]);
  return (
    <main class="page home">
      <div class="hero">
        <h1>{t("tagline")}</h1>
        <p class="soft">
          {t("introduction")} <Link href="/link">{t("open-link")}</Link>
        </p>
      </div>
      <Notice refusal={matches.refusal} />
      <Matches heading={t("waiting-for-you")} matches={awaited} />
      <div class="shelf">
        {GAMES.map((game) => (
          <GameContext.Provider key={game.id} value={game.id}>
            <GameTile game={game} />
          </GameContext.Provider>
        ))}
      </div>
      <Matches heading={t("continue-heading")} matches={unfinished.slice(0, UNFINISHED_SHOWN)} />
      <footer class="soft">
        {about.result?.compiled === false && (
          <p>{t(isStaticSite ? "notice-in-browser" : "notice-interpreted")}</p>
        )}
        {t("unofficial")} <Link href="/about">{t("about")}</Link> ·{" "}
        <Link href="/backup">{t("backup-page")}</Link>
      </footer>
    </main>
  );
}

function Matches({ heading, matches }: { heading: string; matches: Summary[] }) {
  if (!matches.length) return null;
  return (
    <section>
      <h2>{heading}</h2>
      <ul class="matches">
        {matches.map((match) => (
          <MatchLine key={match.id} match={match} />
        ))}
      </ul>
    </section>
  );
}

function GameTile({ game }: { game: GameModule }) {
  const t = useWords();
  const [cpu] = useCpu();
  const { start, refusal } = useStarting();
  const playNow = () =>
    start("new_match", { game: game.id, players: ["person", cpu], options: game.quickOptions });
  return (
    <article class="tile" data-game={game.id}>
      <div class="cover" aria-hidden="true">
        <game.Cover />
      </div>
      <div class="tile-text">
        <h2>{t("game-title")}</h2>
        <p>{t("game-blurb")}</p>
        <button type="button" class="primary" onClick={playNow}>
          {t("play-now", { level: t(`player-${cpu}`) })}
        </button>
        <div class="row links">
          <Notice refusal={refusal} />
          {game.career && (
            <Link class="button" href={`/career/${game.id}`}>
              {t("career")}
            </Link>
          )}
          <Link href={`/learn/${game.id}`}>{t("learn")}</Link>
          <Link href={`/new/${game.id}`}>{t("choose-options")}</Link>
          <Link href={`/new/${game.id}/friend`}>{t("play-a-friend")}</Link>
          <Link href={`/rules/${game.id}`}>{t("rules")}</Link>
          {Object.keys(game.pages ?? {}).map((page) => (
            <Link key={page} href={`/${game.id}/${page}`}>
              {t(`page-${page}`)}
            </Link>
          ))}
          <Link href={`/packs/${game.id}`}>{t("library-link")}</Link>
        </div>
      </div>
    </article>
  );
}
