/** A wide window has the prompt under the board, and the rest in a column beside the table. */
import bars from "icon:hamburger-menu";
import { useWords } from "../../ui/words";
import { Aid } from "./Aid";
import type { Fittings, Prompt } from "./fittings";
import { Inspector } from "./Inspector";
import { Log } from "./Log";
import { Menu } from "./Menu";
import { Refused } from "./Refused";
import { Sheet } from "./Sheet";
import { Scrubber, Steps } from "./Stepper";

export function WidePrompt({ game, asking, notice, offers }: Prompt & { game: string }) {
  return (
    <div class="at-prompt">
      <div class="prompt">
        <div class="saying">
          <div class={notice ? "unseen" : undefined}>{asking}</div>
          <Refused game={game} notice={notice} />
        </div>
        {offers}
      </div>
    </div>
  );
}

export function SideColumn(props: Fittings) {
  const { screen, match, parts, coach, controls, reading, tab, onTab, onPoint } = props;
  const t = useWords();
  const isReviewing = coach.tool === "review";
  const hasReplay = controls.isReplaying || isReviewing || (screen.outcome && !parts.lesson);
  const close = () => onTab();
  return (
    <aside class="side-column">
      {parts.lesson?.guide}
      {coach.panel || <Inspector card={reading.card} />}
      {!isReviewing && <Log game={props.game} screen={match.earlier ?? screen} onPoint={onPoint} />}
      {hasReplay && (
        <div class="stepper">
          <Scrubber screen={screen} match={match} onPlayOn={coach.onPlayOn} />
          <Steps
            match={match}
            onClose={screen.outcome || isReviewing ? undefined : controls.leaveReplay}
          />
        </div>
      )}
      {screen.practice && <span class="tag">{t("practice")}</span>}
      <div class="controls">
        {controls.aids}
        <Aid icon={bars} label={t("menu")} opens onClick={() => onTab("menu")} />
      </div>
      {tab === "menu" && (
        <Sheet tab="menu" tabs={{ menu: <Menu {...props} onDone={close} /> }} onClose={close} />
      )}
    </aside>
  );
}
