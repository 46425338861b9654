import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm";
import { Notice } from "../../ui/Notice";
import { HasPlan } from "../../ui/planning";
import type { Screen } from "../../ui/protocol";
import { isButton, type Touching } from "../../ui/touching";
import { useWords, type Words } from "../../ui/words";
import { DICE_WANTED } from "../coach/useRealDice";
import { standing } from "../standing";
import { BotFailure, hasBotFailed } from "./BotFailure";
import { isCpuTurn, isOurs, type Match } from "./usePlayback";

const MOST_LABELS = 2;

interface Props {
  screen: Screen;
  touching: Touching;
  match: Match;
  offers: ComponentChildren;
  /** Said in place of what the game asks. */
  instead?: string;
}

/** The one line that says whose turn it is and what is being asked. */
export function Prompt({ screen, touching, match, offers, instead }: Props) {
  const t = useWords();
  const hasPlan = useContext(HasPlan);
  const [doubted, doubt] = useState<string>();
  const labelOf = (button: string) => t(button.replace(":", "-"));
  const isStuck = hasBotFailed(screen, match);
  const isThinking = match.past === null && isCpuTurn(screen) && !isStuck;
  const isCatchingUp = !screen.prompt && !screen.outcome && (match.isBehind || !screen.sealed);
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

  return (
    <div
      class="prompt"
      data-side={screen.to_act === null ? undefined : screen.sides[screen.to_act]}
    >
      <Notice
        refusal={match.refusal?.id === DICE_WANTED ? null : match.refusal}
        game={screen.game}
      />
      <p class="asking" role="status">
        <b>
          {match.earlier && !screen.outcome
            ? t("turn-of", { seat: screen.to_act })
            : standing(t, screen)}
        </b>{" "}
        <span>{instead ?? asked}</span>
      </p>
      <div class="offers">
        {[...touching.next.keys()].filter(isButton).map((target) => (
          <button
            key={target}
            type="button"
            class="primary"
            data-target={target}
            data-lit
            onClick={() => (hasPlan ? doubt(target) : touching.touch(target))}
          >
            {labelOf(target)}
          </button>
        ))}
        {offers}
        {isStuck && <BotFailure match={match} />}
        {isThinking && screen.players.every((player) => player !== "person") && (
          <button type="button" onClick={match.togglePaused}>
            {t(match.isPaused ? "resume" : "pause")}
          </button>
        )}
        {(isThinking || (isCatchingUp && match.past === null)) && match.hurry && (
          <button type="button" data-hurry onClick={match.hurry}>
            {t("hurry")}
          </button>
        )}
      </div>
      {doubted && hasPlan && (
        <Confirm
          question={{
            text: t("ask-drop-plan"),
            yes: labelOf(doubted),
            onYes: () => touching.touch(doubted),
          }}
          onClose={() => doubt(undefined)}
        />
      )}
    </div>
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
