/** Gathers a log's events into plays: an attack, say, with its rolls, reactions and deaths. */
import type { LogEntry, Message } from "../../ui/protocol";
import { kindOf, type Telling } from "../../ui/telling";

export const HEADING = "round";
/** If a play has more of a kind than this, such as a whole army's steps, all are folded away. */
const MOST_ALIKE = 3;
const REAL_DICE = "dice-typed";
/** The events that belong to no game. Each is an entry of its own. */
const COMMON =
  /^(round|resign|out-of-time|adjusted.*|set-up|agreed-.*|link-.*|taken-back|rewound|stand-in|abandoned|restored|pack)$/;

export interface Told {
  event: Message;
  kind: string;
  /** Whom it is about, if anyone. */
  seat: number | null;
  step: number;
  key: string;
}

/** It never changes, so what is drawn from it can be kept. */
export interface Play {
  before?: Play;
  told: [Told, ...Told[]];
  /** The event that heads it. There is none while it has only preludes. */
  lead?: Told;
  /** The seat whose action brought its lead. */
  taker: number | null;
  isClosed?: boolean;
}

const chronicles = new WeakMap<Telling, WeakMap<LogEntry, Play | undefined>>();

/** The last play, which leads back to the others. Only entries not seen before cost anything. */
export function lastPlay(log: LogEntry[], telling: Telling) {
  const after = chronicles.get(telling) ?? new WeakMap<LogEntry, Play | undefined>();
  chronicles.set(telling, after);
  const known = log.findLastIndex((entry) => after.has(entry));
  let last = log[known] && after.get(log[known]);
  for (const [offset, entry] of log.slice(known + 1).entries()) {
    last = withStep(last, entry, known + 1 + offset, telling);
    after.set(entry, last);
  }
  return last;
}

/** Up to `most` of the latest plays, in order. */
export function latest(last: Play | undefined, most: number) {
  const plays: Play[] = [];
  for (let play = last; play && plays.length < most; play = play.before) plays.push(play);
  return plays.reverse();
}

export const seatOf = ({ lead, told }: Play) => (lead ?? told[0]).seat;

/** What a play says while it is folded. */
export function gist({ lead, told }: Play, telling: Telling) {
  const { losses = [], harms = [], gains = [], shown = [], fleeting = [], piece = "" } = telling;
  const isLost = ({ event }: Told) =>
    told.some((it) => losses.includes(it.kind) && it.event.args[piece] === event.args[piece]);
  const isRare = ({ kind }: Told) => told.filter((it) => it.kind === kind).length <= MOST_ALIKE;
  const matters = (it: Told) =>
    harms.includes(it.kind)
      ? !isLost(it)
      : [...losses, ...gains].includes(it.kind) || (shown.includes(it.kind) && isRare(it));
  if (!lead) return told.filter((it) => it.kind !== REAL_DICE);
  const newest = told.findLast((it) => matters(it) || fleeting.includes(it.kind));
  return told.filter((it) => it === lead || it === newest || matters(it));
}

function withStep(before: Play | undefined, entry: LogEntry, step: number, telling: Telling) {
  let last = before;
  // Real dice are recorded before the play that they were rolled for.
  const isDice = (event: Message) => Number(kindOf(event) === REAL_DICE);
  for (const [index, event] of entry.events.toSorted((a, b) => isDice(a) - isDice(b)).entries()) {
    const kind = kindOf(event);
    if (telling.silent?.includes(kind)) continue;
    if (telling.breaks?.includes(kind)) {
      last = last && { ...last, isClosed: true };
      continue;
    }
    const own = typeof event.args.seat === "number" ? event.args.seat : undefined;
    const seat = own ?? telling.seatOf?.(event.args) ?? (index ? null : entry.seat);
    const told = { event, kind, seat, step, key: `${step} ${index}` };
    const heads = !telling.preludes?.includes(kind) && kind !== REAL_DICE;
    const headed = { lead: heads ? told : undefined, taker: entry.seat };
    if (last && joins(last, told, index === 0, telling))
      last = { ...last, ...(last.lead ? {} : headed), told: [...last.told, told] };
    else last = { ...headed, before: last, told: [told] };
  }
  return last;
}

function joins(play: Play, { kind, seat }: Told, isFirst: boolean, { opens }: Telling) {
  if (kind === REAL_DICE) return true;
  if (play.isClosed || COMMON.test(kind)) return false;
  if (!play.lead && seatOf(play) === seat) return true;
  const soFar = play.told.map((it) => it.kind);
  return !(opens?.(kind, soFar, isFirst) ?? isFirst);
}
