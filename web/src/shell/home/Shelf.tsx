import cap from "icon:graduate-cap";
import knobs from "icon:settings-knobs";
import friends from "icon:three-friends";
import toolbox from "icon:toolbox";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { GAMES } from "../../games";
import { wakeThinker } from "../../site/engine";
import { DialogButton } from "../../ui/DialogButton";
import type { GameEntry } from "../../ui/game";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import type { Refusal } from "../../ui/protocol";
import { GameContext, useWords } from "../../ui/words";
import { Cover } from "../Cover";
import { fetchGame } from "../fetching";
import { useCpu, useStarting } from "../starting";

/** One game starts at a time, and says so, since on a first visit that may take a while. */
export function Shelf() {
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
  const way = (href: string, icon: string, label: string) => (
    <Link class="button" href={href}>
      <Icon path={icon} />
      {t(label)}
    </Link>
  );
  const pages: [href: string, label: string][] = [
    [`/rules/${game.id}`, "rules"],
    ...Object.keys(game.pages ?? {}).map((page): [string, string] => [
      `/${game.id}/${page}`,
      `page-${page}`,
    ]),
    [`/packs/${game.id}`, "library-link"],
  ];
  return (
    <article class="tile" data-game={game.id}>
      <Cover game={game.id} />
      <h2>{t("game-title")}</h2>
      <p>{t("game-blurb")}</p>
      <button type="button" class="primary" onClick={onPlay}>
        {isStarting ? t("starting-engine") : t("play-now", { level: t(`player-${cpu}`) })}
      </button>
      <div class="ways">
        <Notice refusal={refusal} />
        {way(`/learn/${game.id}`, cap, "learn")}
        {way(`/new/${game.id}/friend`, friends, "play-a-friend")}
        {way(`/new/${game.id}`, knobs, "choose-options")}
        <DialogButton
          label={t("game-title")}
          face={
            <>
              <Icon path={toolbox} />
              {t("more-of-game")}
            </>
          }
        >
          <div class="game-pages">
            {pages.map(([href, label]) => (
              <Link key={href} class="button" href={href}>
                {t(label)}
              </Link>
            ))}
          </div>
        </DialogButton>
        {game.loadCareer && (
          <Link class="button to-career" href={`/career/${game.id}`}>
            {t("career")}
          </Link>
        )}
      </div>
    </article>
  );
}
