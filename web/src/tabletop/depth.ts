/** Whether the table is seen in 3D: the player's choice, and what the browser makes of it. */
import { useState } from "preact/hooks";
import { lazily, useLazy } from "../ui/lazy";
import { usePreference } from "../ui/preferences";
import type { Health } from "./solid/stage";

const VIEWS = ["flat", "solid"] as const;
const solidView = lazily(() => import("./solid/SolidView"));

/** The flat view stands in until 3D is ready, and whenever it fails. */
export function useDepth(isOffered: boolean, isNeeded: boolean) {
  const [view, setView] = usePreference("table-view", VIEWS, "flat");
  const [health, setHealth] = useState<Health>("starting");
  const isChosen = isOffered && view === "solid";
  const isWanted = isChosen || isNeeded;
  const { value, refusal } = useLazy(isWanted ? solidView : undefined);
  const trouble = refusal
    ? "view-unfetched"
    : ["lost", "missing"].includes(health) && `view-${health}`;
  return {
    isChosen,
    isSolid: isWanted && health === "ready",
    /** The message that says why the view that was chosen is not the one shown. */
    trouble: isChosen && trouble,
    SolidView: isWanted ? value?.SolidView : undefined,
    setHealth,
    toggle: () => setView(isChosen ? "flat" : "solid"),
  };
}
