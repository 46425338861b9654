import { Notice } from "../../ui/Notice";
import { percent } from "../../ui/percent";
import type { Touching } from "../../ui/touching";
import type { Hint } from "../../ui/types";
import { useWords } from "../../ui/words";
import { Advice } from "./Advice";
import { routeToMark } from "./Marks";
import type { Hinting } from "./useHints";

export function Hints({ hinting, touching }: { hinting: Hinting; touching: Touching }) {
  const t = useWords();
  const { hints, refusal, chosen, setChosen } = hinting;
  if (!hints && refusal) return <Notice refusal={refusal} />;
  if (!hints) {
    return (
      <label class="pondering">
        {t("thinking")}
        <progress />
      </label>
    );
  }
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
