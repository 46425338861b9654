import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Summary } from "../ui/protocol";
import { strengthTold } from "../ui/strength";
import type { Waiting } from "../ui/types";
import { LanguageContext, useWords, type Words } from "../ui/words";
import { awayIn, standing } from "./standing";
import { pathOf } from "./starting";

export function factsOf(t: Words, match: Summary, language: string) {
  const when = new Date(match.updated).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const occupant = (player: string, seat: number) => {
    if (awayIn(match).includes(seat)) return match.names[seat] || t("player-friend");
    if (player === "even" && match.strength) {
      return t("even-described", strengthTold(t, match.strength));
    }
    return t(player === "person" && match.here.length === 1 ? "you" : `player-${player}`);
  };
  const players = match.players.map(occupant).join(t("versus"));
  return t("match-facts", { players, steps: match.steps, when });
}

interface Props {
  match: Summary;
  /** What its room waits for. */
  reason?: Waiting["reason"];
  children?: ComponentChildren;
}

export function MatchLine({ match, reason, children }: Props) {
  const t = useWords(match.game);
  const language = useContext(LanguageContext);
  const wanted = match.offers_rematch ? "rematch" : reason !== "turn" && reason;
  return (
    <li class="panel">
      <Link href={pathOf(match)}>
        <b>{t("game-title")}</b>
        <span>{wanted ? t(`summons-${wanted}`) : standing(t, match)}</span>
        {match.practice && <span class="tag">{t("practice")}</span>}
        <small class="soft">{factsOf(t, match, language)}</small>
      </Link>
      <div class="row">{children}</div>
    </li>
  );
}

/** A room whose result its player has yet to see. */
export function EndedLine({ room }: { room: Waiting }) {
  const t = useWords(room.game);
  return (
    <li class="panel">
      <Link href={pathOf(room)}>
        <b>{t("game-title")}</b>
        <span>{t("summons-result")}</span>
      </Link>
    </li>
  );
}
