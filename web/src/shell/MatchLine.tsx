import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Summary } from "../ui/protocol";
import { LanguageContext, useWords } from "../ui/words";
import { awayIn, standing } from "./standing";
import { pathOf } from "./starting";

export function MatchLine({ match, children }: { match: Summary; children?: ComponentChildren }) {
  const t = useWords(match.game);
  const when = new Date(match.updated).toLocaleString(useContext(LanguageContext), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const occupant = (player: string, seat: number) => {
    if (awayIn(match).includes(seat)) return t("player-friend");
    return t(player === "person" && match.here.length === 1 ? "you" : `player-${player}`);
  };
  const players = match.players.map(occupant).join(t("versus"));
  return (
    <li class="panel">
      <Link href={pathOf(match)}>
        <b>{t("game-title")}</b>
        <span>{match.offers_rematch ? t("rematch-offered") : standing(t, match)}</span>
        {match.practice && <span class="tag">{t("practice")}</span>}
        <small class="soft">{t("match-facts", { players, steps: match.steps, when })}</small>
      </Link>
      <div class="row">{children}</div>
    </li>
  );
}
