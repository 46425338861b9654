import { Link } from "wouter-preact";
import type { RoomFacts } from "../../ui/types";
import { useWords } from "../../ui/words";
import type { Match } from "../match/usePlayback";

interface Props {
  room: RoomFacts;
  match: Match;
}

/** A refusal is news only to whoever asked. */
export const isForSeat = ({ proposal, role, seat }: RoomFacts) =>
  role === "seat" && proposal !== null && (!proposal.is_declined || proposal.agreed[0] === seat);

/** What someone has asked everyone to agree to, and the answers that this seat can give. */
export function Proposal({ room: { proposal, seat }, match }: Props) {
  const t = useWords();
  if (!proposal) return null;
  const { topic, agreed } = proposal;
  const isOwn = agreed[0] === seat;
  const hasAgreed = agreed.includes(seat ?? -1);
  if (proposal.is_declined)
    return (
      <p class="proposal" role="status">
        {t("proposal-declined")}
      </p>
    );
  return (
    <div class="proposal" role="status">
      <span>{hasAgreed ? t("proposal-waiting") : t(`proposal-${topic}`, { seat: agreed[0] })}</span>
      {!hasAgreed && (
        <button type="button" class="primary" onClick={() => match.send("propose", { topic })}>
          {t("agree")}
        </button>
      )}
      <button type="button" onClick={() => match.send("decline")}>
        {t(isOwn ? "withdraw" : "decline")}
      </button>
    </div>
  );
}

export function Rematch({ room, match }: Props) {
  const t = useWords();
  const { rematch, role } = room;
  if (rematch) {
    return (
      <Link class="button primary" href={`/room/${rematch}`}>
        {t("to-rematch")}
      </Link>
    );
  }
  if (role !== "seat") return null;
  if (isForSeat(room)) return <Proposal room={room} match={match} />;
  const offer = () => match.send("propose", { topic: "rematch" });
  return (
    <button type="button" class="primary" onClick={offer}>
      {t("rematch")}
    </button>
  );
}
