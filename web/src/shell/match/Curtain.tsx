import type { Refusal } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { Overlay } from "./Overlay";

interface Props {
  seat: number;
  refusal: Refusal | null;
  onLift: () => void;
}

/** Falls between the turns of people who share a device. No hand has been sent to the page. */
export function Curtain({ seat, refusal, onLift }: Props) {
  const t = useWords();
  return (
    <Overlay kind="curtain" title={t("turn-of", { seat })} refusal={refusal}>
      <p>{t("pass-device", { seat })}</p>
      <button type="button" class="primary" onClick={onLift}>
        {t("lift-curtain")}
      </button>
    </Overlay>
  );
}
