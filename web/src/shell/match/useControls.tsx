/** What can be done about a match: the two buttons kept in view, and the menu's. */
import back from "icon:anticlockwise-rotation";
import rewind from "icon:backward-time";
import cycle from "icon:cycle";
import flag from "icon:flying-flag";
import book from "icon:open-book";
import save from "icon:save-arrow";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Confirm, type Question } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import type { Coach } from "../coach/useCoach";
import { exportRecord, mayExport } from "../exporting";
import { useStarting } from "../starting";
import { Aid } from "./Aid";
import type { Parts } from "./parts";
import type { Match } from "./usePlayback";

interface Props {
  screen: Screen;
  match: Match;
  parts: Parts;
  coach: Coach;
  onTurn: () => void;
}

export type Controls = ReturnType<typeof useControls>;

export function useControls({ screen, match, parts, coach, onTurn }: Props) {
  const t = useWords();
  const [question, ask] = useState<Question | null>(null);
  const [wantsReplay, setWantsReplay] = useState(false);
  const { start, refusal } = useStarting();
  const { setRefusal } = match;
  useEffect(() => {
    if (refusal) setRefusal(refusal);
  }, [refusal, setRefusal]);

  const { id, viewer, remote, outcome } = screen;
  const isWatching = remote === "room" && viewer === null;
  const isOut = screen.out.includes(viewer ?? -1);
  // Out of turn, a resignation would cross with a link that is on its way.
  const mayResign = viewer !== null && (remote !== "link" || viewer === screen.to_act);

  const cost = parts.takeBackCost ?? (outcome ? "ask-undo-result" : "ask-undo");
  const undoAsPractice = () =>
    match.ask("mark_practice", {}).then(() => match.send("undo", { revision: null }), match.refuse);
  const undo = () =>
    screen.undo === "allowed"
      ? match.send("undo")
      : ask({ text: t(cost), yes: t("undo-as-practice"), onYes: undoAsPractice });
  const resign = () =>
    ask({
      text: t("ask-resign", { seat: viewer }),
      yes: t("resign"),
      onYes: () => match.send("resign", { revision: null }),
    });
  const report = (work: Promise<unknown>) =>
    work.then(() => (outcome ? undefined : match.send("open_match")), match.refuse);
  const openReplay = () => {
    coach.close();
    setWantsReplay(true);
  };

  const replay = <Aid icon={rewind} label={t("replay")} onClick={openReplay} />;
  const anywhere = (
    <>
      <Aid icon={cycle} label={t("turn-board")} onClick={onTurn} />
      <Link class="button aid" href={`/rules/${screen.game}`}>
        <Icon path={book} />
        {t("rules")}
      </Link>
    </>
  );
  return {
    isReplaying: wantsReplay || match.past !== null,
    leaveReplay() {
      setWantsReplay(false);
      match.leave();
    },
    aids: parts.lesson?.aids ?? (
      <>
        {parts.hintButton || coach.hintButton}
        {!isWatching && (
          <Aid icon={back} label={t("undo")} disabled={screen.undo === "none"} onClick={undo} />
        )}
      </>
    ),
    items: parts.lesson ? (
      anywhere
    ) : (
      <>
        {replay}
        {coach.items}
        {anywhere}
        <Aid
          icon={save}
          label={t("export")}
          disabled={!mayExport(screen)}
          onClick={() => exportRecord(t, screen, match.ask, ask, report)}
        />
        {!outcome && !isWatching && !isOut && (
          <Aid icon={flag} label={t("resign")} disabled={!mayResign} onClick={resign} />
        )}
      </>
    ),
    /** The ways on from a game that is over. */
    ending: (
      <>
        {parts.report === undefined && (
          <button type="button" class="primary" onClick={() => start("rematch", { id })}>
            {t("rematch")}
          </button>
        )}
        {coach.reviewButton}
      </>
    ),
    dialog: question && <Confirm question={question} onClose={() => ask(null)} />,
  };
}
