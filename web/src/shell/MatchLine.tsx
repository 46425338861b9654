import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Summary } from "../ui/protocol";
import { strengthTold } from "../ui/strength";
import type { Waiting } from "../ui/types";
import { firstWorded, LanguageContext, useWords, type Words } from "../ui/words";
import { Cover } from "./Cover";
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
  const players = lineUp(t, match.players.map(occupant), match.sides);
  return t("match-facts", { players, steps: match.steps, when });
}

/** Who is with whom, and against whom. A room of several does not know that until it begins. */
function lineUp(t: Words, names: string[], sides: number[]) {
  if (!sides.length) return names.join(t(names.length > 2 ? "list-separator" : "versus"));
  const team = (side: number) => names.filter((_, seat) => sides[seat] === side);
  return [...new Set(sides)].map((side) => team(side).join(t("team-separator"))).join(t("versus"));
}

/** A record from elsewhere may bear a title that has no words here. */
function titleOf(t: Words, { title }: Summary) {
  const names = title.flatMap((id) => firstWorded(t, [id]) ?? []);
  return [t("game-title"), ...names].join(" · ");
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
        <Cover game={match.game} />
        <b>{titleOf(t, match)}</b>
        <span>
          {wanted ? t(`summons-${wanted}`) : standing(t, match)}{" "}
          {match.practice && <span class="tag">{t("practice")}</span>}
        </span>
        <small class="soft">{factsOf(t, match, language)}</small>
      </Link>
      {children}
    </li>
  );
}

/** A room whose result its player has yet to see. */
export function EndedLine({ room }: { room: Waiting }) {
  const t = useWords(room.game);
  return (
    <li class="panel">
      <Link href={pathOf(room)}>
        <Cover game={room.game} />
        <b>{t("game-title")}</b>
        <span>{t("summons-result")}</span>
      </Link>
    </li>
  );
}
