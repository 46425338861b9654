import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "../../ui/api";
import { Notice } from "../../ui/Notice";
import { percent } from "../../ui/percent";
import type { Ask, Refusal } from "../../ui/protocol";
import type { Touching } from "../../ui/touching";
import type { Hint } from "../../ui/types";
import { useWords } from "../../ui/words";
import { Advice } from "./Advice";
import { type Mark, routeToMark } from "./Marks";

interface Props {
  ask: Ask;
  touching: Touching;
  onMarks: (marks: Mark[]) => void;
}

export function Hints({ ask, touching, onMarks }: Props) {
  const t = useWords();
  const [hints, setHints] = useState<Hint[]>();
  const [refusal, setRefusal] = useState<Refusal>();
  const [chosen, setChosen] = useState<Hint>();

  useEffect(() => {
    ask("hints", {}).then(setHints, (error) => setRefusal(refusalOf(error)));
  }, [ask]);

  useEffect(() => {
    const marks = (hints ?? []).map(({ choice }, index) => ({
      sign: String(index + 1),
      route: routeToMark(choice),
    }));
    onMarks(marks.filter((_, index) => !chosen || hints?.[index] === chosen));
    return () => onMarks([]);
  }, [hints, chosen, onMarks]);

  if (!hints)
    return refusal ? <Notice refusal={refusal} /> : <progress aria-label={t("thinking")} />;
  const pointOut = (hint: Hint) => {
    setChosen(hint === chosen ? undefined : hint);
    touching.pose(hint === chosen ? [] : routeToMark(hint.choice).slice(0, -1));
  };
  const items = hints.map((hint, index) => {
    const { choice, reason, line } = hint;
    const moves = line.map(({ label }) => t(label.id, label.args)).join(" → ");
    return {
      key: choice.action,
      gist: (
        <>
          <i>{index + 1}</i>
          <b>{t(choice.label.id, choice.label.args)}</b>
          <data>{percent(hint.chance)}</data>
        </>
      ),
      detail: (
        <>
          <small>{t(reason.id, reason.args)}</small>
          {moves && <small>{t("hint-line", { moves })}</small>}
        </>
      ),
      isChosen: hint === chosen,
      onChoose: () => pointOut(hint),
    };
  });
  const play = chosen && (
    <button type="button" class="primary" onClick={() => touching.choose(chosen.choice)}>
      {t("play-this")}
    </button>
  );
  return <Advice items={items} action={play} note={t("hints-note")} />;
}
