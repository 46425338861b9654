import { addressOf } from "../../ui/addresses";
import { QrCode } from "../../ui/QrCode";
import { Shareable } from "../../ui/Shareable";
import type { RoomFacts } from "../../ui/types";
import { useWords } from "../../ui/words";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

const linkTo = (key: string) => addressOf(`/room/${key}`);

/** An invitation for each empty seat: to scan, to read aloud, and to send. */
export function Invitations({ room }: { room: RoomFacts }) {
  const t = useWords();
  return (
    <>
      {Object.entries(room.invitations).map(([seat, key]) => {
        const label = t("invitation-for", { seat: Number(seat) });
        return (
          <section key={key} class="panel stack">
            <h2>{label}</h2>
            <div class="handout">
              <QrCode text={linkTo(key)} label={t("invitation-qr")} />
              <div class="stack">
                <div>
                  <div>{t("short-code")}</div>
                  <output class="code" aria-label={t("short-code")}>
                    {room.hosting?.codes[seat]}
                  </output>
                </div>
                <small class="soft">{t("about-short-code", { site: location.host })}</small>
                <Shareable label={label} text={linkTo(key)} />
              </div>
            </div>
            {LOOPBACK.test(location.hostname) && <small>{t("invitation-is-local")}</small>}
          </section>
        );
      })}
    </>
  );
}

export function RoomLinks({ room }: { room: RoomFacts }) {
  const t = useWords();
  return (
    <div class="club stack">
      {room.watch && (
        <div>
          {t("watch-link")}
          <Shareable label={t("watch-link")} text={linkTo(room.watch)} isPlain />
        </div>
      )}
      {/* Folded away, so that it is not sent in place of an invitation. */}
      {room.role === "seat" && (
        <details>
          <summary>{t("own-link")}</summary>
          <Shareable label={t("own-link")} text={linkTo(room.key)} isPlain />
        </details>
      )}
    </div>
  );
}
