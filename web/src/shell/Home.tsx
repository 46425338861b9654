import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { GAMES } from "../games";
import { isStaticSite, wakeThinker } from "../site/engine";
import { useCall } from "../ui/api";
import type { GameEntry } from "../ui/game";
import { Notice } from "../ui/Notice";
import type { Refusal, Summary } from "../ui/protocol";
import { GameContext, useWords } from "../ui/words";
import { ClubLinks } from "./club/ClubLinks";
import { useWaiting } from "./club/waiting";
import { fetchGame } from "./fetching";
import { EndedLine, MatchLine } from "./MatchLine";
import { isAwaited } from "./standing";
import { useCpu, useStarting } from "./starting";
import { forgetSetUp } from "./useSetUp";

const UNFINISHED_SHOWN = 3;
const REFRESH_MS = 15_000;

export function Home() {
  const t = useWords();
  const matches = useCall("list_matches", { only_unfinished: true });
  const about = useCall("about", {});
  const open = matches.result?.filter((match) => !match.outcome || match.offers_rematch) ?? [];
  const { rooms } = useWaiting();
  const reasonOf = (match: Summary) => rooms.find(({ key }) => key === match.key)?.reason;
  const awaited = open.filter(
    (match) => match.offers_rematch || isAwaited(match) || reasonOf(match),
  );
  // Their games have joined the finished ones, so they are in no line of this list.
  const ended = rooms.filter(
    ({ key, reason }) => reason === "result" && !open.some((it) => it.key === key),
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
        <ClubLinks />
      </div>
      <Notice refusal={matches.refusal} />
      <Lines heading={t("waiting-for-you")}>
        {[
          ...awaited.map((match) => (
            <MatchLine key={match.id} match={match} reason={reasonOf(match)} />
          )),
          ...ended.map((room) => <EndedLine key={room.key} room={room} />),
        ]}
      </Lines>
      <Shelf />
      <Lines heading={t("continue-heading")}>
        {unfinished.slice(0, UNFINISHED_SHOWN).map((match) => (
          <MatchLine key={match.id} match={match} />
        ))}
      </Lines>
      <footer class="soft">
        {isStaticSite && <p>{t("notice-in-browser")}</p>}
        {about.result?.compiled === false && <p>{t("notice-interpreted")}</p>}
        {t("unofficial")} <Link href="/about">{t("about")}</Link> ·{" "}
        <Link href="/backup">{t("backup-page")}</Link>
      </footer>
    </main>
  );
}

function Lines({ heading, children }: { heading: string; children: JSX.Element[] }) {
  if (!children.length) return null;
  return (
    <section>
      <h2>{heading}</h2>
      <ul class="matches">{children}</ul>
    </section>
  );
}

/** One game starts at a time, and says so, since on a first visit that may take a while. */
function Shelf() {
  const [cpu] = useCpu();
  const { start, refusal, isStarting } = useStarting();
  const [chosen, setChosen] = useState<GameEntry>();
  const playNow = (game: GameEntry) => {
    if (isStarting) return;
    setChosen(game);
    fetchGame(game.id);
    wakeThinker();
    start("new_match", { game: game.id, players: ["person", cpu], options: game.quickOptions });
  };
  return (
    <div class="shelf">
      {GAMES.map((game) => (
        <GameContext.Provider key={game.id} value={game.id}>
          <GameTile
            game={game}
            cpu={cpu}
            onPlay={() => playNow(game)}
            {...(game === chosen && { refusal, isStarting })}
          />
        </GameContext.Provider>
      ))}
    </div>
  );
}

interface TileProps {
  game: GameEntry;
  cpu: string;
  onPlay: () => void;
  refusal?: Refusal | null;
  isStarting?: boolean;
}

function GameTile({ game, cpu, onPlay, refusal, isStarting }: TileProps) {
  const t = useWords();
  return (
    <article class="tile" data-game={game.id}>
      <div class="cover" aria-hidden="true">
        <game.Cover />
      </div>
      <div class="tile-text">
        <h2>{t("game-title")}</h2>
        <p>{t("game-blurb")}</p>
        <button type="button" class="primary" onClick={onPlay}>
          {isStarting ? t("starting-engine") : t("play-now", { level: t(`player-${cpu}`) })}
        </button>
        <div class="row links">
          <Notice refusal={refusal} />
          {game.loadCareer && (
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
