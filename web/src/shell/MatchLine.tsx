import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Summary } from "../ui/protocol";
import { strengthTold } from "../ui/strength";
import { LanguageContext, useWords, type Words } from "../ui/words";
import { awayIn, standing } from "./standing";
import { pathOf } from "./starting";

export function factsOf(t: Words, match: Summary, language: string) {
  const when = new Date(match.updated).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const occupant = (player: string, seat: number) => {
    if (awayIn(match).includes(seat)) return t("player-friend");
    if (player === "even" && match.strength) {
      return t("even-described", strengthTold(t, match.strength));
    }
    return t(player === "person" && match.here.length === 1 ? "you" : `player-${player}`);
  };
  const players = match.players.map(occupant).join(t("versus"));
  return t("match-facts", { players, steps: match.steps, when });
}

export function MatchLine({ match, children }: { match: Summary; children?: ComponentChildren }) {
  const t = useWords(match.game);
  const language = useContext(LanguageContext);
  return (
    <li class="panel">
      <Link href={pathOf(match)}>
        <b>{t("game-title")}</b>
        <span>{match.offers_rematch ? t("rematch-offered") : standing(t, match)}</span>
        {match.practice && <span class="tag">{t("practice")}</span>}
        <small class="soft">{factsOf(t, match, language)}</small>
      </Link>
      <div class="row">{children}</div>
    </li>
  );
}
