import type { ComponentChildren } from "preact";
import type { Refusal, Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { NextStrength } from "../NextStrength";
import { standing } from "../standing";
import { Overlay } from "./Overlay";

interface Props {
  screen: Screen;
  reason: string;
  refusal: Refusal | null;
  /** A career's or a room's own account, and its ways on. */
  report?: ComponentChildren;
  /** The buttons. */
  children: ComponentChildren;
}

export function Result({ screen, reason, refusal, report, children }: Props) {
  const t = useWords();
  return (
    <Overlay kind="result" title={standing(t, screen)} refusal={refusal}>
      <img src="gunbai.svg" alt="" width="56" height="56" />
      <p>{t(`outcome-${reason}`)}</p>
      {screen.strength !== null && <NextStrength game={screen.game} message="even-next" />}
      {report}
      <div class="row">{children}</div>
    </Overlay>
  );
}
