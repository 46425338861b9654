import type { Screen, Summary } from "../ui/protocol";
import type { Words } from "../ui/words";

/** The people who are not at this device. */
export const awayIn = ({ players, here }: Pick<Summary, "players" | "here">) =>
  players.flatMap((player, seat) => (player === "person" && !here.includes(seat) ? [seat] : []));

/** Whether someone elsewhere waits for this device to play. */
export const isAwaited = (match: Summary) =>
  awayIn(match).length > 0 && match.here.includes(match.to_act ?? -1);

/** Whose turn it is or who won, saying "you" where only one person is at this device. */
export function standing(
  t: Words,
  match: Pick<Summary, "players" | "here" | "to_act" | "outcome" | "out"> &
    Partial<Pick<Screen, "out_of_turn">>,
) {
  const [first, ...others] = match.here;
  const you = others.length ? undefined : first;
  const winners = match.outcome?.winners ?? [];
  const lost = winners.length && match.players.length > 2 ? "you-lost-to" : "you-lost";
  if (match.out.includes(you ?? -1)) return t(lost, { seats: winners });
  if (match.outcome?.reason === "abandoned") return t("result-abandoned");
  if (!match.outcome) {
    if (match.to_act === null) return t("room-waiting");
    const what = match.out_of_turn ? "response" : "turn";
    return match.to_act === you ? t(`your-${what}`) : t(`${what}-of`, { seat: match.to_act });
  }
  if (!winners.length) return t("result-drawn");
  if (you === undefined) return t("result-won", { seats: winners });
  return t(winners.includes(you) ? "you-won" : lost, { seats: winners });
}

/** Whether anyone may see everything. By link, that is once the game has been replayed. */
export const hasNoSecrets = ({ practice, outcome, sealed }: Screen) =>
  practice || (sealed ? sealed.verdict?.kind === "fair" : outcome !== null);
