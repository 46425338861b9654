import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { useLevel } from "../starting";
import type { Match } from "./usePlayback";

export const hasBotFailed = ({ to_act, players }: Screen, { refusal, past }: Match) =>
  refusal !== null && past === null && to_act !== null && players[to_act] === "bot";

/** The ways on from a turn that the player's own bot could not take. */
export function BotFailure({ match }: { match: Match }) {
  const t = useWords();
  const [level] = useLevel();
  return (
    <>
      <button type="button" onClick={() => match.send("open_match", {})}>
        {t("bot-again")}
      </button>
      <button type="button" class="primary" onClick={() => match.send("stand_in", { level })}>
        {t("bot-stand-in", { level: t(`player-${level}`) })}
      </button>
    </>
  );
}
