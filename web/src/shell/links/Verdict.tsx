import type { Sealed } from "../../ui/types";
import { useWords } from "../../ui/words";

/** What came of replaying a finished game with every seed. */
export function Verdict({ verdict }: Pick<Sealed, "verdict">) {
  const t = useWords();
  const kind = verdict?.kind ?? "awaited";
  const id = kind === "unfair" && verdict?.seat === null ? "unfair-someone" : kind;
  return (
    <p class="verdict" data-kind={kind} role="status">
      {t(`verdict-${id}`, { seat: verdict?.seat, step: (verdict?.step ?? 0) + 1 })}
    </p>
  );
}
