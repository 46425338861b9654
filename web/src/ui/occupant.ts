import type { Screen } from "./protocol";
import { strengthTold } from "./strength";
import type { Words } from "./words";

/** Who plays a seat, as the viewer would put it. Nothing need be said of a person in the room. */
export function occupantOf(t: Words, screen: Screen, seat: number) {
  const { viewer, players, here, sides, strength } = screen;
  if (seat === viewer) return t("you");
  const isCpu = players[seat] !== "person";
  const isPartner = viewer !== null && sides[seat] === sides[viewer];
  const isAway = !isCpu && here.length > 0 && !here.includes(seat);
  const cpu = () =>
    players[seat] === "even" && strength
      ? t("even-named", strengthTold(t, strength))
      : t(`player-${players[seat]}`);
  const parts = [isPartner && t("partner"), isCpu && cpu(), isAway && t("player-friend")];
  return parts.filter(Boolean).join(" · ");
}
