/** An order in the making: what the player has picked, and the engine's verdict on it. */
import { useState } from "preact/hooks";
import type { TableProps } from "../ui/game";
import type { Choice, Shapes } from "../ui/protocol";
import { usePreview } from "./previewing";
import type { Point } from "./shapes";
import type { Draft, Handle, Hints, Verdict } from "./types";

/** What the generated shapes of every game on a measured table extend. */
export interface Measured extends Shapes {
  hints: Hints;
  handles: Handle[];
  preview: { request: Draft; reply: Verdict[] };
}

export type Offer<Game extends Measured> = Game["hints"] & { choice: Choice<Game["hints"]> };

/**
 * What is picked lasts for one decision. A hint, a diagram or the referee picks for the player by
 * posing a route of touches, which `posed` reads.
 */
export function usePicking<Game extends Measured, Picked>(
  { screen, touching }: TableProps<Game>,
  posed: (path: string[], offers: Offer<Game>[]) => Picked,
) {
  const { id, revision, choices } = screen;
  const offers: Offer<Game>[] = choices.map((choice) => ({ ...choice.hints, choice }));
  const handles: Game["handles"][number][] = choices.length ? screen.handles : [];
  const decision = `${id} ${revision} ${choices.length}`;
  const [stored, store] = useState<{ decision: string; picked: Picked }>();
  const isPosed = touching.path.length > 0;
  const picked =
    stored?.decision === decision && !isPosed ? stored.picked : posed(touching.path, offers);
  const pick = (next: Picked) => {
    if (isPosed) touching.clear();
    store({ decision, picked: next });
  };
  return { offers, handles, picked, pick };
}

/** The last verdicts stay while a draft is adjusted, and go when its `subject` changes. */
export function useVerdicts<Game extends Measured>(
  { screen, preview, act }: TableProps<Game>,
  subject: string,
  draft?: Game["preview"]["request"],
) {
  const answer = usePreview(preview, `${screen.revision} ${subject}`, draft);
  const verdicts: Game["preview"]["reply"][number][] = answer.result ?? [];
  const [verdict] = verdicts;
  const isReady = Boolean(draft?.end && answer.isCurrent && verdict?.legal);
  return {
    verdicts,
    verdict,
    isReady,
    isJudged: answer.isCurrent,
    failure: answer.refusal,
    confirm: () => isReady && verdict && act(verdict.action),
  };
}

/** A hook's part in the shared controls. */
export interface Planner {
  verdict?: Verdict;
  isReady: boolean;
  /** Whether the player, and not the page, has put a ghost on the table. */
  isPlanned: boolean;
  /** Whether there is that, or anything else that they have chosen and not yet confirmed. */
  isUnconfirmed: boolean;
  confirm: () => void;
  bend: (bends: Point[]) => void;
  cancel: () => void;
}
