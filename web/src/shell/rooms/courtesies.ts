/** What a seat's page tells its room unasked. */
import { useEffect, useRef } from "preact/hooks";
import type { Ask } from "../../ui/protocol";
import type { RoomFacts } from "../../ui/types";
import { quietly, useClub } from "../club/club";

/** A result waits for its player until the room has been in front of them. */
export function useResultSeen(room: RoomFacts | undefined, ask: Ask) {
  const isWaiting = room?.summons === "result";
  useEffect(() => {
    if (!isWaiting) return;
    const tell = () => document.hidden || ask("see_result", {}).catch(quietly);
    tell();
    document.addEventListener("visibilitychange", tell);
    return () => document.removeEventListener("visibilitychange", tell);
  }, [isWaiting, ask]);
}

/** A seat takes its player's nickname. Opening it on a device that has none leaves the name be. */
export function useIntroduction(room: RoomFacts | undefined, ask: Ask) {
  const { nickname } = useClub();
  const seat = room?.role === "seat" ? room.seat : null;
  const hasHadOne = useRef(false);
  hasHadOne.current ||= Boolean(nickname);
  useEffect(() => {
    if (seat === null || !hasHadOne.current) return;
    if (nickname !== (room?.names[seat] ?? "")) ask("introduce", {}).catch(quietly);
  }, [nickname, seat, ask]);
}
