import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { DialogButton } from "../../ui/DialogButton";
import { Notice } from "../../ui/Notice";
import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { Overlay } from "../match/Overlay";
import type { Parts } from "../match/Playing";
import type { Match } from "../match/usePlayback";
import { awayIn } from "../standing";
import { useStarting } from "../starting";
import { SendLink } from "./SendLink";

/** What a match with friends adds to the page: any link to send, and the way to another game. */
export function useLinkParts(screen: Screen, match: Match): Parts | null {
  const t = useWords();
  const [dismissed, dismiss] = useState<number>();
  if (!screen.remote && screen.knows_options) return null;
  const isAway = (seat?: number | null) => awayIn(screen).includes(seat ?? -1);

  const endedHere = screen.remote === "link" && !isAway(screen.log.at(-1)?.seat);
  const report = (
    <>
      {endedHere && <b>{t("send-result")}</b>}
      {endedHere && <SendLink screen={screen} />}
      <PlayAgain screen={screen} />
    </>
  );
  if (screen.outcome) {
    // The result's card can be put away, and these must outlast it.
    const sending = (
      <DialogButton label={t("send-result")}>
        <SendLink screen={screen} />
      </DialogButton>
    );
    return { report, offers: endedHere && sending, buttons: <PlayAgain screen={screen} /> };
  }
  if (match.isBehind || !isAway(screen.to_act)) return { report };

  const paste = (
    <Link class="button" href="/link">
      {t("paste-reply")}
    </Link>
  );
  const offers = (
    <>
      <button type="button" onClick={() => dismiss(undefined)}>
        {t("show-link")}
      </button>
      {paste}
    </>
  );
  const overlay = (
    <Overlay kind="sending">
      <h2>{t("send-link-to", { seat: screen.to_act })}</h2>
      <Notice refusal={match.refusal} />
      <SendLink screen={screen} />
      <div class="row">
        {paste}
        <button type="button" onClick={() => dismiss(screen.revision)}>
          {t("see-board")}
        </button>
      </div>
    </Overlay>
  );
  return dismissed === screen.revision ? { report, offers } : { report, overlay };
}

function PlayAgain({ screen: { id, game, room_key, remote, knows_options } }: { screen: Screen }) {
  const t = useWords();
  const { start, refusal } = useStarting();
  if (remote === "room" || !knows_options) {
    return (
      <Link class="button" href={room_key ? `/room/${room_key}` : `/new/${game}/friend`}>
        {t(room_key ? "back-to-room" : "another-game")}
      </Link>
    );
  }
  return (
    <>
      <button type="button" onClick={() => start("rematch", { id })}>
        {t("rematch")}
      </button>
      <Notice refusal={refusal} />
    </>
  );
}
