import { addressOf } from "../../ui/addresses";
import { Shareable } from "../../ui/Shareable";
import type { RoomFacts } from "../../ui/types";
import { useWords } from "../../ui/words";

export function RoomLinks({ room }: { room: RoomFacts }) {
  const t = useWords();
  const link = (label: string, key: string, isPlain?: boolean) => (
    <Shareable label={label} text={addressOf(`/room/${key}`)} isPlain={isPlain} />
  );
  return (
    <div class="room-links">
      {Object.entries(room.invitations).map(([seat, key]) => {
        const label = t("invitation-for", { seat: Number(seat) });
        return (
          <div key={key}>
            <b>{label}</b>
            {link(label, key)}
          </div>
        );
      })}
      <div>
        {t("watch-link")}
        {link(t("watch-link"), room.watch, true)}
      </div>
      {/* Folded away, so that it is not sent in place of an invitation. */}
      {room.role === "seat" && (
        <details>
          <summary>{t("own-link")}</summary>
          {link(t("own-link"), room.key, true)}
        </details>
      )}
    </div>
  );
}
