/** Chooses the news: what has happened since the viewer's last play, and how much each matters. */
import type { Screen } from "../../ui/protocol";
import type { Telling } from "../../ui/telling";
import { gist, HEADING, latest, type Play, seatOf, type Told } from "./chronicle";

/** More plays than lie between two turns of one seat, even at a table of ten. */
const MOST_PLAYS = 150;
const WORST_FIRST = [
  "our loss",
  "their gain",
  "our harm",
  "latest",
  "their loss",
  "our gain",
  "their harm",
  "other",
];
const GOING_OUT = ["resign", "out-of-time"];

export interface Item {
  told: Told;
  /** 0 for the one to tell if there is room for no other. */
  rank: number;
  isBad: boolean;
}

type Eyes = Pick<Screen, "viewer" | "sides" | "out">;

/** In the order in which it happened. */
export function bulletin(last: Play | undefined, eyes: Eyes, telling: Telling): Item[] {
  const viewer = eyes.out.includes(eyes.viewer ?? -1) ? null : eyes.viewer;
  const recent = latest(last, MOST_PLAYS);
  const all = viewer === null ? lastTurn(recent) : since(viewer, recent);
  const notable = all.filter((play) => play.lead || seatOf(play) !== viewer);
  // What only leads up to the viewer's own play is told when there is nothing else.
  const plays = notable.length ? notable : all;
  const present = Math.max(...plays.filter(({ lead }) => lead?.kind !== HEADING).map(endOf));
  const isAnswered = plays.some((play) => isPlay(play) && seatOf(play) !== viewer);

  const items = plays.flatMap((play) =>
    gist(play, telling).flatMap((told) => {
      const isOurs = viewer !== null && eyes.sides[told.seat ?? -1] === eyes.sides[viewer];
      const weight = WORST_FIRST.indexOf(`${isOurs ? "our" : "their"} ${natureOf(told, telling)}`);
      const isKnown = isAnswered && isBy(viewer, play);
      if (told.kind === HEADING || (isKnown && weight < 0)) return [];
      const plain = WORST_FIRST.indexOf(endOf(play) === present ? "latest" : "other");
      const isBad = viewer !== null && weight >= 0 && weight < WORST_FIRST.indexOf("latest");
      return { told, end: endOf(play), isBad, grade: weight < 0 ? plain : Math.min(weight, plain) };
    }),
  );
  const ranked = items.toSorted((a, b) => a.grade - b.grade || b.end - a.end);
  return items.map((item) => ({ told: item.told, isBad: item.isBad, rank: ranked.indexOf(item) }));
}

const endOf = ({ told }: Play) => told.at(-1)?.step ?? 0;

const isPlay = ({ lead }: Play) => lead !== undefined && lead.kind !== HEADING;

const isBy = (seat: number | null, play: Play) =>
  isPlay(play) && play.taker === seat && seatOf(play) === seat;

/** From the seat's last play on. A pass is none, since the page may have made it unasked. */
function since(seat: number, plays: Play[]) {
  const step = plays.findLast((play) => isBy(seat, play))?.lead?.step ?? 0;
  return plays.filter(({ lead, told }) => (lead ?? told[0]).step >= step);
}

/** Someone who only watches is told of the last seat to play. */
function lastTurn(plays: Play[]) {
  const last = plays.findLast(isPlay);
  const isEarlier = (play: Play) => isPlay(play) && play.taker !== last?.taker;
  return plays.slice(plays.findLastIndex(isEarlier) + 1);
}

function natureOf({ kind, event }: Told, { losses, harms, gains, isHarmless }: Telling) {
  if (losses?.includes(kind) || GOING_OUT.includes(kind)) return "loss";
  if (harms?.includes(kind) && !isHarmless?.(event.args, kind)) return "harm";
  return gains?.includes(kind) ? "gain" : "news";
}
