/** The controls with which a move or a placement is confirmed or dropped. */
import type { JSX } from "preact";
import { HasPlan } from "../ui/planning";
import { useWords } from "../ui/words";
import type { Planner } from "./planning";

/** Goes round a game's whole table: Escape drops the plan, and the prompt's buttons ask first. */
export function Planning({ by, ...rest }: { by: Planner } & JSX.HTMLAttributes<HTMLDivElement>) {
  return (
    <HasPlan.Provider value={by.isPlanned}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Escape bubbles up from the controls inside */}
      <div {...rest} onKeyDown={(event) => event.key === "Escape" && by.cancel()} />
    </HasPlan.Provider>
  );
}

export function PlanButtons({ by: { verdict, isReady, confirm, bend, cancel } }: { by: Planner }) {
  const t = useWords();
  const path = verdict?.path;
  return (
    <>
      <button
        type="button"
        class="primary"
        data-confirm
        data-target="confirm"
        data-lit={isReady || undefined}
        disabled={!isReady}
        onClick={confirm}
      >
        {t("confirm")}
      </button>
      {path && (
        <button type="button" disabled={!isReady} onClick={() => bend(path.slice(1))}>
          {t("add-bend")}
        </button>
      )}
      <button type="button" onClick={cancel}>
        {t("cancel")}
      </button>
    </>
  );
}
