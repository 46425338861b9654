/** Hints, the review and the referee: their buttons, the consent that they need, and their panel. */
import chart from "icon:chart";
import bulb from "icon:light-bulb";
import whistle from "icon:whistle";
import { useEffect, useState } from "preact/hooks";
import { Confirm, type Question } from "../../ui/Confirm";
import type { GameModule } from "../../ui/game";
import type { Aid, Screen } from "../../ui/protocol";
import { isButton, type Touching } from "../../ui/touching";
import { useWords } from "../../ui/words";
import { Aid as AidButton } from "../match/Aid";
import type { Match } from "../match/usePlayback";
import { hasNoSecrets } from "../standing";
import { useLevel, useStarting } from "../starting";
import { Hints } from "./Hints";
import type { Mark } from "./Marks";
import { Referee } from "./Referee";
import { Review } from "./Review";
import { Tool } from "./Tool";
import { useHints } from "./useHints";
import type { RealDice } from "./useRealDice";
import { useReferee } from "./useReferee";

type Name = Aid | "review";

export type Coach = ReturnType<typeof useCoach>;

export function useCoach(
  game: GameModule,
  screen: Screen,
  match: Match,
  touching: Touching,
  dice: RealDice,
  isCoached: boolean,
) {
  const t = useWords();
  const [wanted, open] = useState<Name>();
  const [marks, setMarks] = useState<Mark[]>([]);
  const [question, ask] = useState<Question | null>(null);
  const [level] = useLevel();
  const { start, refusal } = useStarting();
  const { remote, outcome, aids, choices } = screen;
  const isOpen = hasNoSecrets(screen);

  const isUsable: Record<Name, boolean> = {
    hints: choices.length > 0 && !match.earlier,
    referee: !outcome && screen.viewer !== null && !match.earlier,
    review: isOpen && match.steps > 0,
  };
  const isByHand = screen.by_hand && remote !== "link";
  const isAllowed = (name: Name) =>
    name === "review" || aids.includes(name) || (name === "referee" && isByHand);
  const tool = wanted && isUsable[wanted] && isAllowed(wanted) ? wanted : undefined;
  const refereeing = useReferee(screen, match, tool === "referee");
  const hinting = useHints(match.ask, tool === "hints");

  // A hint is for one decision.
  useEffect(() => {
    if (tool === "hints" && choices.length)
      return () => open((now) => (now === tool ? undefined : now));
  }, [tool, choices]);
  const isApplying = isByHand && choices.length > 0;
  useEffect(() => {
    if (isApplying) open("referee");
    if (isByHand) return () => open((now) => (now === "referee" ? undefined : now));
  }, [isByHand, isApplying]);
  const { setRefusal } = match;
  useEffect(() => {
    if (refusal) setRefusal(refusal);
  }, [refusal, setRefusal]);

  const request = (name: Name) => {
    if (name === "review" || isAllowed(name)) return open(name === tool ? undefined : name);
    if (remote === "room") return match.send("propose", { topic: name });
    const agreeing = (
      text: string,
      yes: string,
      agree = () => match.send("agree", { aid: name }),
    ) => ask({ text: t(text), yes: t(yes), onYes: () => agree().then(() => open(name)) });
    if (remote) agreeing("ask-hints-by-link", "want-hints");
    else if (screen.here.length > 1) agreeing(`ask-${name}`, "all-agree");
    else agreeing("ask-referee-practice", "as-practice", () => match.send("mark_practice"));
  };

  const { keep } = match;
  const branch = (step: number) =>
    keep &&
    start(
      "play_on",
      keep().then((id) => ({ id, step, stand_in: level })),
    );
  const playOn = (step: number) =>
    isOpen
      ? branch(step)
      : ask({
          text: t("ask-play-on"),
          yes: t("as-practice"),
          onYes: () => match.ask("mark_practice", {}).then(() => branch(step), match.refuse),
        });
  const onPlayOn = isCoached && keep && (isOpen || !remote) ? playOn : undefined;

  const close = () => {
    open(undefined);
    if (tool === "review") match.leave();
  };
  const button = (name: Name, icon: string, label: string = name) => (
    <AidButton
      icon={icon}
      label={t(label)}
      disabled={!isUsable[name]}
      aria-pressed={name === tool}
      onClick={() => request(name)}
    />
  );
  // The game's own button says when a card has been applied.
  const done = new Map([...touching.next].filter(([target]) => isApplying && isButton(target)));
  const adjusting: Touching = {
    ...refereeing.touching,
    next: new Map([...refereeing.touching.next, ...done]),
    touch: (target) => (done.has(target) ? touching : refereeing.touching).touch(target),
  };
  const isPlaying = isCoached && !outcome && screen.here.length > 0;
  const asked = (screen.by_hand && screen.prompt) || { id: "referee-prompt", args: {} };
  return {
    tool,
    marks: tool === "hints" ? hinting.marks : marks,
    onPlayOn,
    close,
    advice: tool === "referee" ? t(asked.id, asked.args) : undefined,
    touching: tool === "referee" ? adjusting : touching,
    lifting: tool === "referee" ? refereeing.lifting : null,
    hintButton: isPlaying && button("hints", bulb, "hint"),
    reviewButton: isUsable.review && (
      <button type="button" onClick={() => open("review")}>
        {t("review")}
      </button>
    ),
    items: (
      <>
        {isCoached && isOpen && button("review", chart)}
        {isPlaying && remote !== "link" && button("referee", whistle)}
      </>
    ),
    dialog: question && <Confirm question={question} onClose={() => ask(null)} />,
    panel: tool && (
      <Tool key={tool} name={tool} onClose={close}>
        {tool === "hints" && <Hints hinting={hinting} touching={touching} />}
        {tool === "review" && (
          <Review screen={screen} match={match} onMarks={setMarks} onPlayOn={onPlayOn} />
        )}
        {tool === "referee" && (
          <Referee
            screen={screen}
            match={match}
            refereeing={refereeing}
            dice={game.hasDice && aids.includes("referee") ? dice : undefined}
          />
        )}
      </Tool>
    ),
  };
}
