/** The strip above a career's table: what this game is, and in a puzzle the hints and retry. */
import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import type { SortieProps } from "../../../ui/game";
import { Notice } from "../../../ui/Notice";
import { useWords } from "../../../ui/words";
import { type Briefing, useHint } from "./calls";
import { HOME, partOf, titleOf } from "./parts";
import { Revive, useAgain } from "./Report";

/** The idea, then the piece or card, then the move. */
export const HINTS = 3;

type Props = SortieProps<Briefing> & { hints: number };

export function Banner(props: Props) {
  const t = useWords();
  const { screen, briefing } = props;
  const { kind, name, number, purse } = briefing;
  const notes = {
    chapter: () => t(`chapter-${name}-lesson`),
    free: () => t(`army-${name}`),
    overlord: () => t("overlord-reminder"),
    expedition: () =>
      purse === null || screen.outcome ? "" : t("purse-at-stake", { coins: purse }),
    puzzle: () => t("puzzle-goal", { turns: briefing.turns }),
  };
  return (
    <section class="sc-banner" data-kind={kind} aria-label={t("home-camp")}>
      <Link class="sc-back" href={`${HOME}/${partOf(briefing)}`}>
        <span>{t(`part-${partOf(briefing)}`)}</span>
      </Link>
      <div class="sc-about">
        <h2>
          {kind !== "free" && kind !== "overlord" && (
            <small>{t(`${kind}-number`, { number })} </small>
          )}
          {t(titleOf(briefing))}
        </h2>{" "}
        <p>{screen.practice ? t("practice-pays-nothing") : notes[kind]()}</p>
      </div>
      {screen.outcome && <Revive {...props} />}
      {kind === "puzzle" && <PuzzleAids {...props} />}
    </section>
  );
}

function PuzzleAids(props: Props) {
  const t = useWords();
  const { screen, briefing, hints } = props;
  const again = useAgain(props);
  return (
    <>
      <button {...again.button(again.start)}>{t("retry")}</button>
      <p class="sc-hint" role="status">
        {hints > 0 && t(`puzzle-${briefing.name}-hint`)}{" "}
        {hints > 1 && <NextMove id={screen.id} isWhole={hints === HINTS} />}
      </p>
      <Notice refusal={again.refusal} />
    </>
  );
}

function NextMove({ id, isWhole }: { id: string; isWhole: boolean }) {
  const t = useWords();
  const { result: hint, refusal } = useHint(id);

  useEffect(() => {
    if (!hint) return;
    const first =
      { play: `card:${hint.name}`, end: "button:end" }[hint.verb] ?? `square:${hint.at}`;
    const marked = (isWhole ? [first, `square:${hint.to}`] : [first]).map((target) =>
      document.querySelector(`[data-target="${target}"]`),
    );
    for (const element of marked) element?.setAttribute("data-hinted", "");
    return () => {
      for (const element of marked) element?.removeAttribute("data-hinted");
    };
  }, [hint, isWhole]);

  if (refusal) return <b>{t(refusal.id, refusal.args)}</b>;
  if (hint === undefined) return null;
  if (hint === null) return <b>{t("hint-too-late")}</b>;
  const subject = { play: "hint-card", end: "hint-end" }[hint.verb] ?? "hint-piece";
  const whole =
    isWhole && hint.verb !== "end" && t(hint.to ? "hint-target" : "hint-no-target", hint);
  return (
    <b>
      {t(subject, hint)} {whole}
    </b>
  );
}
