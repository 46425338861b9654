import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm";
import type { GameModule } from "../../ui/game";
import { HasPlan } from "../../ui/planning";
import type { Screen } from "../../ui/protocol";
import { useShape } from "../../ui/shape";
import { isButton, type Touching } from "../../ui/touching";
import { useWords } from "../../ui/words";
import { activityOf } from "./Asking";
import { BotFailure } from "./BotFailure";
import { Choices } from "./ChoiceMenu";
import type { Match } from "./usePlayback";

interface Props {
  game: GameModule;
  screen: Screen;
  touching: Touching;
  match: Match;
  /** The game's own buttons. */
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** The prompt's buttons. What ends a step comes last, and stands apart. */
export function Offers({ game, screen, touching, match, actions, children }: Props) {
  const t = useWords();
  const isWide = useShape() === "wide";
  const hasPlan = useContext(HasPlan);
  const [doubted, doubt] = useState<string>();
  const labelOf = (button: string) => t(button.replace(":", "-"));
  const { isStuck, isThinking, isCatchingUp } = activityOf(screen, match);

  const { next, menu, path } = touching;
  const isChoosing = menu !== null && !isWide;
  const targets = isChoosing && path.at(-1) !== menu.target ? [] : [...next.keys()];
  const isEnding = (button: string) => game.endings?.test(button.replace("button:", "")) ?? false;
  const buttons = targets.filter(isButton);
  const [deeds, endings] = [buttons.filter((it) => !isEnding(it)), buttons.filter(isEnding)];
  // Gold is for the one way forward, and so not while the table itself offers another.
  const ways = deeds.length ? deeds : endings;
  const isOnlyWay = targets.every(isButton) && !screen.handles.length && ways.length === 1;
  const button = (target: string) => (
    <button
      key={target}
      type="button"
      class={isOnlyWay && target === ways[0] ? "primary" : undefined}
      data-ending={isEnding(target) || undefined}
      data-target={target}
      data-lit
      onClick={() => (hasPlan ? doubt(target) : touching.touch(target))}
    >
      {labelOf(target)}
    </button>
  );

  return (
    <div class="offers">
      {isChoosing && (
        <div class="choice-menu">
          <Choices touching={touching} />
        </div>
      )}
      {isChoosing && (
        <button type="button" onClick={touching.clear}>
          {t("cancel")}
        </button>
      )}
      {actions}
      {[...deeds, ...endings].map(button)}
      {children}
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
