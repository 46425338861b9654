import "./match.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { LiftingContext } from "../../tabletop/lifting";
import type { DrawCard, GameModule } from "../../ui/game";
import { WithLooks } from "../../ui/looks";
import type { Screen } from "../../ui/protocol";
import { Furnishing } from "../../ui/TableLayout";
import { posed, useTouching } from "../../ui/touching";
import { useWords } from "../../ui/words";
import { useOpenGame } from "../club/waiting";
import { type Mark, Marks } from "../coach/Marks";
import { useCoach } from "../coach/useCoach";
import { useRealDice } from "../coach/useRealDice";
import { ChoiceMenu } from "./ChoiceMenu";
import { Controls } from "./Controls";
import { Curtain } from "./Curtain";
import { Glimpse } from "./Glimpse";
import { useKeyboard } from "./keyboard";
import { Log } from "./Log";
import { Prompt } from "./Prompt";
import { Result } from "./Result";
import { Stepper } from "./Stepper";
import { useAutoPass } from "./useAutoPass";
import { isOurs, type Match } from "./usePlayback";
import { useSounds } from "./useSounds";

/** What a career, a link or a room adds to the page of a match. */
export interface Parts {
  /** Above the table. */
  banner?: ComponentChildren;
  /** Over the table. */
  overlay?: ComponentChildren;
  /** Buttons beside the prompt. */
  offers?: ComponentChildren;
  /** Among the buttons under the log. */
  buttons?: ComponentChildren;
  /** On the result's card, in place of the rematch. */
  report?: ComponentChildren;
  /** Beside the table, in place of the stepper and the usual buttons. */
  guide?: ComponentChildren;
  /** A route to point out on the table. */
  marks?: Mark[];
  /** The message that says what a take-back gives up, where the usual one would not. */
  takeBackCost?: string;
  /** No hints, referee or going back until the match is over. */
  isUncoached?: boolean;
}

interface Props {
  game: GameModule;
  screen: Screen;
  match: Match;
  parts: Parts;
}

export function Playing(props: Props) {
  const { content } = (props.match.earlier ?? props.screen).view as { content?: unknown };
  return (
    <WithLooks content={content}>
      <AtTable {...props} />
    </WithLooks>
  );
}

function AtTable({ game, screen, match, parts }: Props) {
  const t = useWords();
  const table = useRef<HTMLDivElement>(null);
  const [inspected, setInspected] = useState<{ draw: DrawCard }>();
  const [home, setHome] = useState(screen.viewer ?? screen.here[0] ?? 0);
  const [turns, setTurns] = useState(0);
  const { viewer: seat, to_act: acting } = screen;
  const isOpen = game.isOpen?.(screen.view) ?? false;

  const shown = match.earlier ?? screen;
  const dice = useRealDice(match);
  const explain = (route: string[]) =>
    match.ask("why_not", { route }).then(match.setRefusal, match.refuse);
  const playing = useTouching(shown.choices, dice.act, explain);
  const coach = useCoach(game, screen, match, playing, dice);
  const isCoached = !parts.isUncoached || screen.outcome !== null;
  const isAdjusting = coach.tool === "referee";
  const asked = (screen.by_hand && screen.prompt) || { id: "referee-prompt", args: {} };
  const drawn = useMemo(
    () => (isAdjusting ? { ...shown, choices: [] } : shown),
    [shown, isAdjusting],
  );
  const marks = parts.marks ?? coach.marks;
  const passing = useAutoPass(game, drawn, match, playing, !parts.guide && !screen.by_hand);
  // A touch that came a moment late would answer the next question.
  const touching = passing.isPassing ? posed([], []) : coach.touching;
  useSounds(game, screen, match);
  useKeyboard(table, touching, screen.choices);

  const { eyes } = match;
  const facing = typeof eyes === "number" ? eyes : home;
  const nearest = (facing + turns) % screen.players.length;
  useEffect(() => setTurns(0), [facing]);
  useEffect(() => {
    // A table with no hands to hide stays put, as a real one would.
    if (seat !== null && !isOpen) setHome(seat);
    // The card that the last player looked at may be one from their hand.
    setInspected(undefined);
  }, [seat]);
  useOpenGame(
    screen.remote === "link" ? screen.id : undefined,
    isOurs(screen, acting) ? "turn" : null,
  );
  const { setRefusal } = match;
  useEffect(() => {
    if (playing.path.length) setRefusal(null);
  }, [playing.path, setRefusal]);

  const isCurtained = acting !== null && seat === null && isOurs(screen, acting) && !match.isBehind;
  const card = !isCurtained && inspected?.draw(shown);
  return (
    <main class="match" data-game={game.id} data-revision={screen.revision}>
      <h1 class="unseen">{t("game-title")}</h1>
      {parts.banner && <div class="banner">{parts.banner}</div>}
      <div class="table" ref={table}>
        <LiftingContext.Provider value={coach.lifting}>
          <Furnishing.Provider
            value={({ actions }) => (
              <>
                <div class="at-slate" style="height:56px" />
                <div class="at-ask at-prompt" style="height:92px;grid-area:auto">
                  <Prompt
                    screen={shown}
                    touching={touching}
                    match={match}
                    offers={
                      <>
                        {actions}
                        {parts.offers}
                      </>
                    }
                  />
                </div>
              </>
            )}
          >
            <game.Table
              screen={drawn}
              nearest={nearest}
              fresh={match.fresh}
              touching={touching}
              prompt={
                <Prompt
                  screen={shown}
                  touching={touching}
                  match={match}
                  offers={parts.offers}
                  instead={isAdjusting ? t(asked.id, asked.args) : undefined}
                />
              }
              inspect={(draw) => setInspected({ draw })}
              act={dice.act}
              preview={(query) => match.ask("preview", { query })}
            />
          </Furnishing.Provider>
        </LiftingContext.Provider>
        {marks.length > 0 && <Marks marks={marks} />}
        <ChoiceMenu touching={touching} />
        {dice.dialog}
        {isCurtained && !match.earlier && (
          <Curtain
            seat={acting}
            isNeedless={isOpen}
            onLift={() => match.send("open_match", { seat: acting })}
          />
        )}
        {!match.earlier && parts.overlay}
        {screen.outcome && !parts.guide && (
          <Result
            screen={screen}
            isHidden={match.earlier !== null || coach.tool === "review"}
            review={coach.review}
            reason={screen.outcome.reason}
            report={parts.report}
          />
        )}
      </div>
      <aside>
        {parts.guide}
        {coach.panel || (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          <section class="panel inspector" tabIndex={0} aria-label={t("inspector")}>
            {card || <p class="soft">{t("point-for-card")}</p>}
          </section>
        )}
        <Glimpse
          subject={inspected}
          card={card}
          decision={screen.choices.length && screen.revision}
        />
        {coach.tool !== "review" && <Log screen={shown} fresh={match.fresh} />}
        {!parts.guide && (
          <>
            <Stepper
              screen={screen}
              match={match}
              onPlayOn={isCoached ? coach.onPlayOn : undefined}
            />
            <Controls
              screen={screen}
              match={match}
              hasRematch={parts.report === undefined}
              takeBackCost={parts.takeBackCost}
              onTurn={() => setTurns(turns + 1)}
            >
              {isCoached && coach.buttons}
              {parts.buttons}
            </Controls>
            {passing.switches}
          </>
        )}
      </aside>
    </main>
  );
}
