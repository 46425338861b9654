import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Notice } from "../../ui/Notice";
import type { Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { NextStrength } from "../NextStrength";
import { standing } from "../standing";
import { useStarting } from "../starting";
import { Overlay } from "./Overlay";

interface Props {
  screen: Screen;
  reason: string;
  isHidden: boolean;
  /** The button that opens the review. */
  review: ComponentChildren;
  /** A career's own account and ways on, in place of the rematch. */
  report?: ComponentChildren;
}

export function Result({ screen, reason, isHidden, review, report }: Props) {
  const t = useWords();
  const [isDismissed, setDismissed] = useState(false);
  const { start, refusal } = useStarting();
  if (isDismissed || isHidden) return null;
  return (
    <Overlay kind="result">
      <img src="gunbai.svg" alt="" width="56" height="56" />
      <h2>{standing(t, screen)}</h2>
      <p>{t(`outcome-${reason}`)}</p>
      {screen.strength !== null && <NextStrength game={screen.game} message="even-next" />}
      <Notice refusal={refusal} />
      {report}
      <div class="row">
        {report === undefined && (
          <button type="button" class="primary" onClick={() => start("rematch", { id: screen.id })}>
            {t("rematch")}
          </button>
        )}
        {review}
        <button type="button" onClick={() => setDismissed(true)}>
          {t("see-board")}
        </button>
      </div>
    </Overlay>
  );
}
