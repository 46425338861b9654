import type { ComponentChildren } from "preact";
import type { Screen } from "../../ui/protocol";
import type { Touching } from "../../ui/touching";
import { useWords, type Words } from "../../ui/words";
import { standing } from "../standing";
import { hasBotFailed } from "./BotFailure";
import { isCpuTurn, isOurs, type Match } from "./usePlayback";

const MOST_LABELS = 2;

interface Props {
  screen: Screen;
  touching: Touching;
  match: Match;
  /** Said in place of what the game asks. */
  advice?: ComponentChildren;
}

/** What the page is waiting for, when that is not a person. */
export function activityOf(screen: Screen, match: Match) {
  const isStuck = hasBotFailed(screen, match);
  return {
    isStuck,
    isThinking: match.past === null && isCpuTurn(screen) && !isStuck,
    isCatchingUp: !screen.prompt && !screen.outcome && (match.isBehind || !screen.sealed),
  };
}

/** The one line that says whose turn it is and what is being asked. */
export function Asking({ screen, touching, match, advice }: Props) {
  const t = useWords();
  const { isStuck, isThinking, isCatchingUp } = activityOf(screen, match);
  let asked = screen.prompt && t(screen.prompt.id, screen.prompt.args);
  if (match.past !== null) asked = t("looking-back", { step: match.past });
  else if (isStuck) asked = null;
  else if (isCatchingUp) asked = t("catching-up");
  else if (screen.outcome) asked = t(`outcome-${screen.outcome.reason}`);
  else if (screen.out.includes(screen.viewer ?? -1)) asked = t("others-play-on");
  else if (isThinking) asked = t(match.isPaused ? "paused" : "thinking");
  else if (screen.remote && screen.here.length && !isOurs(screen, screen.to_act))
    asked = t(`waiting-by-${screen.remote}`);
  else if (touching.path.length) asked = nextStep(t, touching);

  const side = screen.to_act === null ? undefined : screen.sides[screen.to_act];
  return (
    <p class="asking" role="status" data-side={side} data-player={screen.to_act}>
      <b>
        {match.earlier && !screen.outcome
          ? t("turn-of", { seat: screen.to_act })
          : standing(t, screen)}
      </b>{" "}
      <span>{advice || asked}</span>
    </p>
  );
}

/** What the touches so far can still become. */
function nextStep(t: Words, touching: Touching) {
  const open = [...touching.next.values()].flat();
  const [ask, ...otherAsks] = new Set(open.map(({ ask }) => ask && t(ask.id, ask.args)));
  if (ask && !otherAsks.length) return ask;
  const labels = [...new Set(open.map(({ label }) => t(label.id, label.args)))];
  if (labels.length > MOST_LABELS) return t("choose-target");
  return t("choose-among", { labels: labels.join(t("list-separator")) });
}
