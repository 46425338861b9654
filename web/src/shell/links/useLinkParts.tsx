import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { DialogButton } from "../../ui/DialogButton";
import { Notice } from "../../ui/Notice";
import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import type { Parts } from "../match/parts";
import type { Match } from "../match/usePlayback";
import { awayIn } from "../standing";
import { useStarting } from "../starting";
import { RecoveryWords } from "./RecoveryWords";
import { SendLink } from "./SendLink";
import { Verdict } from "./Verdict";

/** What a match with friends adds to the page: any link to send, and the way to another game. */
export function useLinkParts(screen: Screen, match: Match): Parts | null {
  const t = useWords();
  const [dismissed, dismiss] = useState<number>();
  if (!screen.remote && screen.knows_options) return null;
  const isAway = (seat?: number | null) => awayIn(screen).includes(seat ?? -1);

  const { sealed } = screen;
  const endedHere =
    screen.remote === "link" && (sealed?.is_news ?? !isAway(screen.log.at(-1)?.seat));
  const paste = (
    <Link class="button" href="/link">
      {t("paste-reply")}
    </Link>
  );
  const report = (
    <>
      {sealed && <Verdict verdict={sealed.verdict} />}
      {endedHere && <b>{t("send-result")}</b>}
      {endedHere && <SendLink screen={screen} />}
      <div class="row">
        {sealed && !sealed.verdict && paste}
        <PlayAgain screen={screen} />
      </div>
    </>
  );
  if (screen.outcome) {
    // The result's card can be put away, and these must outlast it.
    const sending = (
      <DialogButton label={t("send-result")}>
        <SendLink screen={screen} />
      </DialogButton>
    );
    const buttons = (
      <>
        {sealed && <Verdict verdict={sealed.verdict} />}
        <PlayAgain screen={screen} />
      </>
    );
    // A friend who lacks the beginning may ask for the file.
    return { report, offers: (endedHere || sealed) && sending, buttons };
  }
  const buttons = sealed && (
    <DialogButton label={t("words-label")}>
      <RecoveryWords id={screen.id} />
    </DialogButton>
  );
  if (match.isBehind || !isAway(screen.to_act)) return { report, buttons };

  const offers = (
    <>
      <button type="button" onClick={() => dismiss(undefined)}>
        {t("show-link")}
      </button>
      {paste}
    </>
  );
  const content = (
    <>
      {sealed?.is_settling && <p>{t("about-settling")}</p>}
      <SendLink screen={screen} />
      {sealed?.may_close && (
        <button type="button" onClick={() => match.send("close_turn")}>
          {t("close-turn")}
        </button>
      )}
      <div class="row">
        {paste}
        <button type="button" onClick={() => dismiss(screen.revision)}>
          {t("see-board")}
        </button>
      </div>
    </>
  );
  if (dismissed === screen.revision) return { report, buttons, offers };
  return {
    report,
    buttons,
    sending: { title: t("send-link-to", { seat: screen.to_act }), content },
  };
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
