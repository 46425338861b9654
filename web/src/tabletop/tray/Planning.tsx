import type { ComponentChildren } from "preact";
import { HasPlan } from "../../ui/planning";
import type { Planner } from "../planning";

/** Goes round a game's whole table: Escape drops the order in hand, and endings ask first. */
export function Planning({ by, children }: { by: Planner; children: ComponentChildren }) {
  return (
    <HasPlan.Provider value={by.isUnconfirmed}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Escape bubbles up from the controls inside */}
      <div class="planning" onKeyDown={(event) => event.key === "Escape" && by.cancel()}>
        {children}
      </div>
    </HasPlan.Provider>
  );
}
