import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { LogEntry, Message, Screen } from "../../ui/protocol";
import { strengthTold } from "../../ui/strength";
import { useWords } from "../../ui/words";
import type { Mark } from "../coach/Marks";

/** An event of this kind is shown as a heading. */
const ROUND = "event-round";

interface Props {
  screen: Screen;
  fresh: Message[];
  /** Marks what is being pointed at on the table, and nothing once it is left. */
  onPoint?: (marks: Mark[]) => void;
}

export function Log({ screen, fresh }: Props) {
  const t = useWords();
  const tell = (events: Message[]) =>
    events.map((event) => t(event.id, event.args)).join(t("sentence-separator"));
  // An entry is worded once, or a long game would slow every action.
  const drawn = useMemo(() => new WeakMap<LogEntry, VNode>(), [t]);
  const draw = (entry: LogEntry, step: number) => {
    const lines = paragraphs(entry).map(({ seat, events }, index) => {
      const Line = events[0]?.id === ROUND ? "h2" : "p";
      return (
        <Line key={index} data-side={seat === null ? undefined : screen.sides[seat]}>
          {tell(events)}
        </Line>
      );
    });
    return drawn.set(entry, <Fragment key={step}>{lines}</Fragment>).get(entry);
  };
  const box = useRef<HTMLElement>(null);
  const showEnd = () => void box.current?.scrollTo(0, box.current.scrollHeight);
  useLayoutEffect(showEnd, [screen.log]);
  // A panel that opens above it takes its room.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(showEnd);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="panel log" ref={box} tabIndex={0} aria-label={t("log")}>
      {screen.strength !== null && <p>{t("even-in-log", strengthTold(t, screen.strength))}</p>}
      {screen.log.map((entry, step) => drawn.get(entry) ?? draw(entry, step))}
      <div class="unseen" aria-live="polite">
        {tell(fresh)}
      </div>
    </section>
  );
}

/** A step's events run on as one paragraph, until a heading or another seat's event. */
function paragraphs(entry: LogEntry) {
  const found: LogEntry[] = [];
  for (const event of entry.events) {
    const seat = typeof event.args.seat === "number" ? event.args.seat : entry.seat;
    const last = found.at(-1);
    const runsOn = last?.seat === seat && ![event.id, last.events[0]?.id].includes(ROUND);
    if (runsOn) last.events.push(event);
    else found.push({ seat, events: [event] });
  }
  return found;
}
