/** The dice that were lately rolled, every roll by itself and in order. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LogEntry, Message } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { useOverflowMarks } from "./overflow";

const ENTRIES_SEARCHED = 12;

export interface Roll {
  caption: string;
  /** Whether it did something: hit, wounded or passed a check. */
  tells: boolean;
  side?: number;
  dice: ComponentChildren;
}

interface Logged<Facts> {
  log: LogEntry<Facts>[];
  viewer: number | null;
}

/** Whether anything has been rolled by the viewer's last action, or since. */
export function hasJustRolled<Facts>(
  { log, viewer }: Logged<Facts>,
  isRoll: (event: Message<Facts>) => boolean,
) {
  const recent = log.slice(-ENTRIES_SEARCHED);
  const ours = recent.findLastIndex(({ seat }) => seat === viewer);
  return recent.slice(Math.max(0, ours)).some(({ events }) => events.some(isRoll));
}

interface Props<Facts> {
  log: LogEntry<Facts>[];
  rollOf: (event: Message<Facts>) => Roll | false;
  /** Which of a play's rolls is kept in view, when they do not all fit. */
  keeps: "first" | "last";
}

/** An attack that a reaction broke into lies in several entries, so earlier ones are kept too. */
export function Rolls<Facts>({ log, rollOf, keeps }: Props<Facts>) {
  const t = useWords();
  const box = useRef<HTMLElement>(null);
  useOverflowMarks(box);
  const first = Math.max(0, log.length - ENTRIES_SEARCHED);
  const plays = log
    .slice(first)
    .map(({ events }, index) => ({
      step: first + index,
      rolls: events.flatMap((event) => rollOf(event) || []),
    }))
    .filter(({ rolls }) => rolls.length);
  const latest = plays.at(-1)?.step;
  useLayoutEffect(() => {
    const play = box.current?.lastElementChild;
    const kept = (keeps === "first" ? play : play?.lastElementChild) as HTMLElement | null;
    if (kept) box.current?.scrollTo(kept.offsetLeft, kept.offsetTop);
  }, [latest]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="rolls" ref={box} tabIndex={0} aria-label={t("latest-rolls")}>
      {plays.map(({ step, rolls }) => (
        <ol key={step}>
          {rolls.map(({ caption, tells, side, dice }, index) => (
            <li
              key={index}
              data-side={side}
              data-tells={tells || undefined}
              style={{ "--delay": `${index * 0.12}s` }}
            >
              {caption}
              <span aria-hidden="true">{dice}</span>
            </li>
          ))}
        </ol>
      ))}
    </section>
  );
}
