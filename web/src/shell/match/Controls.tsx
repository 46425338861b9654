import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Confirm, type Question } from "../../ui/Confirm";
import { Notice } from "../../ui/Notice";
import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { exportRecord, mayExport } from "../exporting";
import { useStarting } from "../starting";
import type { Match } from "./usePlayback";

interface Props {
  screen: Screen;
  match: Match;
  hasRematch: boolean;
  takeBackCost?: string;
  onTurn: () => void;
  children: ComponentChildren;
}

export function Controls({ screen, match, hasRematch, takeBackCost, onTurn, children }: Props) {
  const t = useWords();
  const [question, ask] = useState<Question | null>(null);
  const { start, refusal } = useStarting();
  const { id, viewer, remote } = screen;
  const isWatching = remote === "room" && viewer === null;
  const isOut = screen.out.includes(viewer ?? -1);
  // Out of turn, a resignation would cross with a link that is on its way.
  const mayResign = viewer !== null && (remote !== "link" || viewer === screen.to_act);

  const cost = takeBackCost ?? (screen.outcome ? "ask-undo-result" : "ask-undo");
  const undoAsPractice = () =>
    match.ask("mark_practice", {}).then(() => match.send("undo", { revision: null }), match.refuse);
  const undo = () =>
    screen.undo === "allowed"
      ? match.send("undo")
      : ask({ text: t(cost), yes: t("undo-as-practice"), onYes: undoAsPractice });
  const resign = () =>
    ask({
      text: t("ask-resign", { seat: screen.viewer }),
      yes: t("resign"),
      onYes: () => match.send("resign", { revision: null }),
    });
  const report = (work: Promise<unknown>) =>
    work.then(() => (screen.outcome ? undefined : match.send("open_match")), match.refuse);

  return (
    <div class="controls">
      {children}
      {!isWatching && (
        <button type="button" disabled={screen.undo === "none"} onClick={undo}>
          {t("undo")}
        </button>
      )}
      <button type="button" onClick={onTurn}>
        {t("turn-board")}
      </button>
      {screen.outcome && hasRematch && (
        <button type="button" class="primary" onClick={() => start("rematch", { id })}>
          {t("rematch")}
        </button>
      )}
      {!screen.outcome && !isWatching && !isOut && (
        <button type="button" disabled={!mayResign} onClick={resign}>
          {t("resign")}
        </button>
      )}
      <Link class="button" href={`/rules/${screen.game}`}>
        {t("rules")}
      </Link>
      <button
        type="button"
        disabled={!mayExport(screen)}
        onClick={() => exportRecord(t, screen, match.ask, ask, report)}
      >
        {t("export")}
      </button>
      {screen.practice && <span class="tag">{t("practice")}</span>}
      {screen.rules_changed && <small class="soft">{t("rules-changed")}</small>}
      <Notice refusal={refusal} />
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </div>
  );
}
