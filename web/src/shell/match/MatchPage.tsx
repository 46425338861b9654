import { Link } from "wouter-preact";
import type { GameModule } from "../../ui/game";
import { Notice } from "../../ui/Notice";
import type { Screen } from "../../ui/protocol";
import { GameContext, useWords } from "../../ui/words";
import { useGame } from "../fetching";
import { Inviting } from "../links/Inviting";
import { useLinkParts } from "../links/useLinkParts";
import { Playing } from "./Playing";
import { useOwnMatch } from "./useOwnMatch";
import type { Match } from "./usePlayback";
import { useSortie } from "./useSortie";

export function MatchPage({ id }: { id: string }) {
  const t = useWords();
  const match = useOwnMatch(id);
  const { value: game, refusal: unfetched } = useGame(match.screen?.game);
  if (!match.screen || !game) {
    return (
      <main class="page">
        <Notice refusal={unfetched ?? match.refusal} />
        {match.refusal && <Link href="/games">{t("my-games")}</Link>}
      </main>
    );
  }
  return (
    <GameContext.Provider value={game.id}>
      {match.screen.sealed?.is_seating ? (
        <Inviting screen={match.screen} match={match} />
      ) : (
        <Opened game={game} screen={match.screen} match={match} />
      )}
    </GameContext.Provider>
  );
}

function Opened(props: { game: GameModule; screen: Screen; match: Match }) {
  const sortie = useSortie(props.game, props.screen, props.match);
  const byLink = useLinkParts(props.screen, props.match);
  return <Playing {...props} parts={sortie ?? byLink ?? {}} />;
}
