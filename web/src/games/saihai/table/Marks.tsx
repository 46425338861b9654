/** Marks on the board: the last play, which stays; blows, which fade; and a piece's reach. */

import type { LogEntry, Message } from "../../../ui/protocol";
import type { Facts } from "../types";
import { type Point, translate } from "./geometry";
import { type Aid, PieceFace } from "./Piece";

type Locate = (square: string) => Point;

const CORNERS = "M-48-48h26l-26 26ZM48-48v26l-26-26ZM48 48h-26l26-26ZM-48 48v-26l26 26Z";

/** The squares touched in the latest turn that touched any. */
export function lastPlayed(log: LogEntry<Facts>[]) {
  const events = log.slice(-24).flatMap((entry) => entry.events);
  const upTo = events.slice(0, events.findLastIndex(({ args }) => args.at) + 1);
  const turn = upTo.slice(upTo.findLastIndex(({ id }) => id === "event-turn") + 1);
  return new Set(turn.flatMap(({ args }) => [args.at ?? [], args.to ?? []].flat()));
}

interface ReachProps {
  seat: number;
  squares?: string[];
  locate: Locate;
}

/** Where the piece that is pointed at could go or strike. */
export function Reach({ seat, squares = [], locate }: ReachProps) {
  return (
    <g class="sh-reach" data-side={seat}>
      {squares.map((square) => (
        <path key={square} d={CORNERS} transform={translate(locate(square))} />
      ))}
    </g>
  );
}

interface BlowsProps {
  fresh: Message<Facts>[];
  locate: Locate;
  nearest: number;
  aid: Aid;
}

export function Blows({ fresh, locate, nearest, aid }: BlowsProps) {
  return (
    <g class="sh-blows">
      {fresh.map(({ id, args }, index) => {
        if (!args.at) return null;
        const { seat = 0, piece = "" } = args;
        const at = locate(args.at);
        const to = args.to ? locate(args.to) : at;
        return (
          <g key={index} transform={translate(at)}>
            {id === "event-taken" && (
              <g class="sh-fallen">
                <PieceFace piece={{ seat, piece }} isFar={seat !== nearest} aid={aid} />
              </g>
            )}
            {/shoot|attack/.test(id) && (
              <path class="sh-bolt" d={`M0 0L${to.x - at.x} ${to.y - at.y}`} />
            )}
            {!/move|shoot|attack/.test(id) && (
              <circle class="sh-flash" data-harm={/taken|wounded|poison|bind/.test(id)} r="44" />
            )}
            {id === "event-wounded" && <text class="sh-wound">−{args.amount}</text>}
          </g>
        );
      })}
    </g>
  );
}

/** Where the piece that has just come to a square came from. */
export function cameFrom(fresh: Message<Facts>[], square: string) {
  for (const { id, args } of fresh.toReversed()) {
    if (/move|swap/.test(id) && args.to === square) return args.at;
    if (id === "event-swap" && args.at === square) return args.to;
  }
  return undefined;
}
