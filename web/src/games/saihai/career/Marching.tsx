import { useState } from "preact/hooks";
import { Confirm, type Question } from "../../../ui/Confirm";
import { Picker } from "../../../ui/Picker";
import { useWords } from "../../../ui/words";
import type { Chapter, Engagement } from "../types";
import { type PartProps, titleOf } from "./parts";

interface Props extends PartProps {
  begin: (terms: Omit<Engagement, "name">) => void;
  /** What a win pays at each level, where the level can be chosen. */
  prizes?: Chapter["prizes"];
}

/** The last choices before a battle, and the button that begins it. */
export function Marching({ camp, orders, begin, prizes }: Props) {
  const t = useWords();
  const [level, setLevel] = useState(camp.level);
  const [practice, setPractice] = useState(false);
  const [question, ask] = useState<Question | null>(null);
  const unfinished = camp.in_hand.battle;

  const onYes = () => begin({ level, practice });
  const march = () =>
    unfinished
      ? ask({
          text: t("ask-abandon", { title: t(titleOf(unfinished.ticket)) }),
          yes: t("abandon"),
          onYes,
        })
      : onYes();

  return (
    <>
      {prizes && (
        <Picker
          legend={t("enemy-level")}
          value={level}
          options={camp.shares.map(([value, share]) => ({
            value,
            label: t(`player-${value}`),
            detail: t("prize-at-level", {
              coins: practice ? 0 : prizes[value],
              share: share / 100,
            }),
          }))}
          onChange={setLevel}
        />
      )}
      <div class="row sc-go">
        <button class="primary start" {...orders.button(march)}>
          {t("march")}
        </button>
        <label class="check">
          <input type="checkbox" checked={practice} onChange={() => setPractice(!practice)} />
          <span>
            <b>{t("practice")}</b> <span class="soft">{t("about-career-practice")}</span>
          </span>
        </label>
      </div>
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </>
  );
}
