import type { Pace } from "../../ui/types";
import type { Words } from "../../ui/words";

export const DAY = 86_400;

export const PACES: (Pace | null)[] = [
  null,
  { seconds: 10 * 60, increment: 10 },
  { seconds: 30 * 60, increment: 30 },
  { seconds: DAY, increment: DAY },
  { seconds: 3 * DAY, increment: 3 * DAY },
];

export function describePace(t: Words, pace: Pace | null) {
  if (!pace) return t("pace-none");
  if (pace.seconds >= DAY) return t("pace-days", { days: pace.seconds / DAY });
  return t("pace-minutes", { minutes: pace.seconds / 60, increment: pace.increment });
}
