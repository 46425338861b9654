/** A phone reads at the top of its one screen, plays at the foot, and keeps the rest in a sheet. */
import bars from "icon:hamburger-menu";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { useWords } from "../../ui/words";
import { WaitingMark } from "../club/WaitingMark";
import { SiteHeader } from "../Header";
import { Aid } from "./Aid";
import type { Fittings, Prompt } from "./fittings";
import { Inspector } from "./Inspector";
import { Log } from "./Log";
import { Menu } from "./Menu";
import { Refused } from "./Refused";
import { Sheet } from "./Sheet";
import { Slate } from "./Slate";
import { Scrubber, Steps } from "./Stepper";

export function PhoneFittings(props: Fittings & Prompt & { more: ComponentChildren }) {
  const { screen, match, parts, coach, controls, reading, tab, onTab, onPoint, notice } = props;
  const t = useWords();
  const header = useContext(SiteHeader);
  const shown = match.earlier ?? screen;
  const close = () => onTab();
  const isReviewing = coach.tool === "review";
  const replay = controls.isReplaying && !coach.tool && (
    <Scrubber screen={screen} match={match} onPlayOn={coach.onPlayOn} />
  );
  const ownDesk = coach.panel || parts.lesson?.guide || replay;
  const desk = ownDesk || parts.request;
  const refused = notice && <Refused game={screen.game} notice={notice} />;
  // Only a tool can share the prompt's place, so otherwise a refusal goes on top.
  const isRefusedOnTop = Boolean(desk) && !coach.tool;
  const displaced = parts.request && (ownDesk ? parts.request : props.asking);
  const urgent = (isRefusedOnTop && refused) || parts.aside || displaced || props.briefing;
  return (
    <>
      <Slate {...props} urgent={urgent} />
      <div class="at-ask prompt" data-tool={coach.tool}>
        {desk}
        <div class="saying" data-silent={isRefusedOnTop || (desk && !notice) ? "" : undefined}>
          {urgent !== props.asking && (
            <div class={desk || notice ? "unseen" : undefined}>{props.asking}</div>
          )}
          {!isRefusedOnTop && refused}
        </div>
      </div>
      <div class="at-buttons controls">
        <Aid icon={bars} label={t("menu")} opens onClick={() => onTab("menu")}>
          <WaitingMark />
        </Aid>
        {replay || isReviewing ? (
          <Steps match={match} onClose={isReviewing ? coach.close : controls.leaveReplay} />
        ) : (
          <>
            <div class="aids">{controls.aids}</div>
            {props.offers}
          </>
        )}
      </div>
      {tab && (
        <Sheet
          tab={tab}
          onTab={onTab}
          onClose={close}
          tabs={{
            menu: (
              <Menu {...props} first={controls.aids} onDone={close}>
                {header}
                {parts.isBannerSpare && parts.banner}
              </Menu>
            ),
            log: <Log game={props.game} screen={shown} onPoint={onPoint} />,
            card: reading.card && <Inspector card={reading.card} />,
            more: props.more,
          }}
        />
      )}
    </>
  );
}
