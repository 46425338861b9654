import { useEffect, useState } from "preact/hooks";
import { Notice } from "../../ui/Notice";
import { percent } from "../../ui/percent";
import type { Choice, Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import type { Match } from "../match/usePlayback";
import { Advice } from "./Advice";
import { Graph } from "./Graph";
import { type Mark, routeToMark } from "./Marks";
import { useReview } from "./useReview";

const MISTAKES_SHOWN = 3;
/** A smaller cost is within the estimate's own noise. */
const LEAST_COST = 0.02;

interface Props {
  screen: Screen;
  match: Match;
  onMarks: (marks: Mark[]) => void;
  onPlayOn?: (step: number) => void;
}

export function Review({ screen, match, onMarks, onPlayOn }: Props) {
  const t = useWords();
  const [seat, setSeat] = useState(screen.here[0] ?? 0);
  const { findings, share, isStopped, setStopped, refusal } = useReview(screen, seat, match.ask);
  const mistakes = findings
    .filter(({ cost = 0 }) => cost >= LEAST_COST)
    .sort((one, other) => (other.cost ?? 0) - (one.cost ?? 0))
    .slice(0, MISTAKES_SHOWN);
  const shown = mistakes.find(({ step }) => step === match.past);
  useEffect(() => {
    const route = (choice?: Choice) => (choice ? routeToMark(choice) : []);
    const marks = [
      { sign: "✕", route: route(shown?.played), isRegretted: true },
      { sign: "◎", route: route(shown?.better) },
    ];
    onMarks(shown ? marks : []);
    return () => onMarks([]);
  }, [shown, onMarks]);

  const winners = screen.outcome?.winners;
  const result = winners && (winners.length ? Number(winners.includes(seat)) : 0.5);
  const luck = Math.round(100 * findings.reduce((sum, { luck = 0 }) => sum + luck, 0));
  const go = (step: number) => match.lookAs(seat === screen.viewer ? undefined : seat, step);
  const items = mistakes.map(({ step, chance = 0, cost = 0, played, better }) => ({
    key: step,
    gist: (
      <>
        <b>{t("mistake-step", { step: step + 1 })}</b>
        <data>
          {percent(chance)} → {percent(chance - cost)}
        </data>
      </>
    ),
    detail: (
      <>
        <small>◎ {t("mistake-better", { label: better?.label })}</small>
        <small>✕ {t("mistake-played", { label: played?.label })}</small>
      </>
    ),
    isChosen: step === match.past,
    onChoose: () => go(step),
  }));
  const retry = onPlayOn && shown && (
    <button type="button" class="primary" onClick={() => onPlayOn(shown.step)}>
      {t("try-again")}
    </button>
  );
  const luckTold = t("luck-total", { points: luck > 0 ? `+${luck}` : String(luck) });
  return (
    <>
      <label class="whose">
        <span>{t("review-of")}</span>
        <select value={seat} onChange={({ currentTarget }) => setSeat(Number(currentTarget.value))}>
          {screen.players.map((_, each) => (
            <option key={each} value={each}>
              {t(`seat-${each}`)}
            </option>
          ))}
        </select>
      </label>
      <Graph
        findings={findings}
        mistakes={mistakes}
        steps={match.steps}
        result={share < 1 ? undefined : result}
        at={match.past ?? match.steps}
        onStep={go}
      />
      <Notice refusal={refusal} />
      {share < 1 && (
        <div class="working">
          <span role="status">{t(isStopped ? "review-stopped" : "reviewing")}</span>
          <progress value={share} aria-label={t("reviewing")} />
          <button type="button" onClick={() => setStopped(!isStopped)}>
            {t(isStopped ? "resume" : "cancel")}
          </button>
        </div>
      )}
      <h3>{t("costliest")}</h3>
      {share === 1 && !mistakes.length && <p class="faultless">{t("no-mistakes")}</p>}
      <Advice
        items={items}
        action={retry}
        note={[t("review-note"), luckTold].join(t("sentence-separator"))}
      />
    </>
  );
}
