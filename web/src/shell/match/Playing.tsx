import "./match.css";
import "./fittings.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { LookingContext, lookingAt } from "../../tabletop/asking-sight";
import { LiftingContext } from "../../tabletop/lifting";
import type { GameModule } from "../../ui/game";
import { WithLooks } from "../../ui/looks";
import type { Screen } from "../../ui/protocol";
import { useShape } from "../../ui/shape";
import { type Additions, Furnishing } from "../../ui/TableLayout";
import { posed, useTouching } from "../../ui/touching";
import { useSize } from "../../ui/useSize";
import { useWords } from "../../ui/words";
import { useOpenGame } from "../club/waiting";
import { Marks } from "../coach/Marks";
import { useCoach } from "../coach/useCoach";
import { DICE_WANTED, useRealDice } from "../coach/useRealDice";
import { Asking } from "./Asking";
import { FloatingChoices } from "./ChoiceMenu";
import { Curtain } from "./Curtain";
import type { Fittings } from "./fittings";
import { useKeyboard } from "./keyboard";
import { Announcement } from "./News";
import { Offers } from "./Offers";
import { Overlay } from "./Overlay";
import { PhoneFittings } from "./PhoneFittings";
import type { Parts } from "./parts";
import { usePointed } from "./pointing";
import { Result } from "./Result";
import { SideColumn, WidePrompt } from "./SideColumn";
import { useAutoPass } from "./useAutoPass";
import { useControls } from "./useControls";
import { useMiss } from "./useMiss";
import { isOurs, type Match } from "./usePlayback";
import { useReading } from "./useReading";
import { useSounds } from "./useSounds";

const PRESSES = ["Enter", " ", "Escape"];

interface Props {
  game: GameModule;
  screen: Screen;
  match: Match;
  parts: Parts;
}

export function Playing(props: Props) {
  const { view, scenery } = props.match.earlier ?? props.screen;
  return (
    <WithLooks content={(view as { content?: unknown }).content} scenery={scenery}>
      <AtTable {...props} />
    </WithLooks>
  );
}

function AtTable({ game, screen, match, parts }: Props) {
  const t = useWords();
  const shape = useShape();
  const isWide = shape === "wide";
  const table = useRef<HTMLDivElement>(null);
  const [banner, bannerSize] = useSize<HTMLDivElement>();
  const { viewer: seat, to_act: acting, outcome } = screen;
  const isOpen = game.isOpen?.(screen.view) ?? false;
  const { nearest, turn } = useFacing(screen, match, isOpen);

  const shown = match.earlier ?? screen;
  const dice = useRealDice(match);
  const miss = useMiss(match, shown);
  const playing = useTouching(shown.choices, dice.act, miss.explain);
  const coach = useCoach(game, screen, match, playing, dice, !parts.isUncoached || !!outcome);
  const isAdjusting = coach.tool === "referee";
  const drawn = useMemo(
    () => (isAdjusting ? { ...shown, choices: [] } : shown),
    [shown, isAdjusting],
  );
  const passing = useAutoPass(game, drawn, match, playing, !parts.lesson && !screen.by_hand);
  // A touch that came a moment late would answer the next question.
  const touching = passing.isPassing ? posed([], []) : coach.touching;
  const controls = useControls({ screen, match, parts, coach, onTurn: turn });
  const reading = useReading(shown, seat);
  const [tab, setTab] = useState<string | undefined>();
  const [pointed, setPointed] = usePointed(shown);
  const marks = [...(parts.marks ?? coach.marks), ...pointed];
  if (touching.menu && !isWide) marks.push({ sign: "", route: [touching.menu.target] });

  useSounds(game, screen, match);
  useKeyboard(table, touching, screen.choices);
  useOpenGame(
    screen.remote === "link" ? screen.id : undefined,
    isOurs(screen, acting) ? "turn" : null,
  );
  const { setRefusal } = match;
  useEffect(() => {
    if (playing.path.length) setRefusal(null);
  }, [playing.path, setRefusal]);
  const fault = match.refusal?.id === DICE_WANTED ? null : match.refusal;

  const isCurtained = acting !== null && seat === null && isOurs(screen, acting) && !match.isBehind;
  const lift = () => match.send("open_match", { seat: acting });
  const isLiftedAtOnce = isCurtained && isOpen && !match.earlier;
  useEffect(() => void (isLiftedAtOnce && lift()), [isLiftedAtOnce, acting]);

  const [isResultShut, shutResult] = useState(false);
  useEffect(() => shutResult(false), [!outcome]);
  const plaque = (() => {
    if (match.earlier || coach.tool === "review") return null;
    if (isCurtained && !isOpen) return <Curtain seat={acting} refusal={fault} onLift={lift} />;
    if (parts.sending) {
      return (
        <Overlay kind="sending" title={parts.sending.title} refusal={fault}>
          {parts.sending.content}
        </Overlay>
      );
    }
    if (!outcome || parts.lesson || isResultShut) return null;
    return (
      <Result screen={screen} reason={outcome.reason} refusal={fault} report={parts.report}>
        {controls.ending}
        <button type="button" onClick={() => shutResult(true)}>
          {t("see-board")}
        </button>
      </Result>
    );
  })();

  // A curtain that falls must hide the sheet too.
  useEffect(() => setTab(undefined), [plaque === null]);

  const [isBriefed, setBriefed] = useState(() => screen.log.some((it) => isOurs(screen, it.seat)));
  const onPress = ({ target }: Event) => {
    const pressed = target as Element;
    if (pressed.closest(".notice, .slate-urgent")) return;
    miss.forget();
    setBriefed(true);
    // On a phone these have the row in which a move is finished.
    if (isWide || !pressed.closest("[data-lit], [data-handle]")) return;
    controls.leaveReplay();
    if (coach.tool === "review") coach.close();
  };

  const fittings: Fittings = {
    game,
    screen,
    match,
    parts,
    coach,
    controls,
    briefing: !isBriefed && parts.isBannerSpare && parts.banner,
    switches: !parts.lesson && passing.switches,
    reading: { ...reading, card: !isCurtained && reading.card },
    tab,
    onTab: setTab,
    onPoint: setPointed,
  };
  const furnish = ({ actions, advice, refusal, more }: Additions) => {
    const said = plaque ? null : (fault ?? refusal ?? miss.refusal);
    const notice = said && { refusal: said, isGentle: said !== fault };
    const asking = { screen: shown, touching, match, advice: coach.advice ?? advice };
    const offers = (
      <Offers game={game} screen={shown} touching={touching} match={match} actions={actions}>
        {!plaque && parts.offers}
        {!plaque && outcome && !parts.lesson && !coach.tool && controls.ending}
      </Offers>
    );
    const prompt = { asking: <Asking {...asking} />, notice, offers };
    return isWide ? (
      <WidePrompt game={game.id} {...prompt} />
    ) : (
      <PhoneFittings {...fittings} {...prompt} more={more} />
    );
  };
  return (
    <main
      class="match"
      data-game={game.id}
      data-revision={screen.revision}
      data-steps={match.steps}
      data-form={shape}
      style={{ "--banner": `${bannerSize.height}px` }}
    >
      <h1 class="unseen">{t("game-title")}</h1>
      <div class="banner" ref={banner} data-compact={isWide ? undefined : ""}>
        {(isWide || !parts.isBannerSpare) && parts.banner}
        {isWide && (parts.aside || parts.request)}
      </div>
      <div
        class="table"
        ref={table}
        onClickCapture={onPress}
        onKeyDownCapture={(event) => PRESSES.includes(event.key) && onPress(event)}
      >
        <div class="tabletop" inert={plaque !== null}>
          <LiftingContext.Provider value={coach.lifting}>
            <LookingContext.Provider value={lookingAt(shown, match.ask)}>
              <Furnishing.Provider value={furnish}>
                <game.Table
                  screen={drawn}
                  nearest={nearest}
                  fresh={match.fresh}
                  touching={touching}
                  inspect={reading.inspect}
                  act={dice.act}
                  preview={(query) => match.ask("preview", { query })}
                />
              </Furnishing.Provider>
            </LookingContext.Provider>
          </LiftingContext.Provider>
        </div>
        {marks.length > 0 && <Marks marks={marks} />}
        {isWide && <FloatingChoices touching={touching} />}
        {plaque}
      </div>
      {isWide && <SideColumn {...fittings} />}
      <Announcement game={game} screen={shown} />
      {dice.dialog}
      {coach.dialog}
      {controls.dialog}
    </main>
  );
}

/** Whose edge of the table is nearest. */
function useFacing({ viewer, here, players }: Screen, { eyes }: Match, isOpen: boolean) {
  const [home, setHome] = useState(viewer ?? here[0] ?? 0);
  const [turns, setTurns] = useState(0);
  const facing = typeof eyes === "number" ? eyes : home;
  useEffect(() => setTurns(0), [facing]);
  useEffect(() => {
    // A table with no hands to hide stays put, as a real one would.
    if (viewer !== null && !isOpen) setHome(viewer);
  }, [viewer]);
  return { nearest: (facing + turns) % players.length, turn: () => setTurns(turns + 1) };
}
