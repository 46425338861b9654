/** The marks and pieces that every game on a measured table has. */
import type { LogEntry } from "../ui/protocol";
import type { Standing } from "./picture";
import { type Area, isLit, type Line } from "./scene";
import { centreOf, circle, type Disc, type Point } from "./shapes";

const ENTRIES_SEARCHED = 40;
const HALO = 1.22;

/** A circle round a base, and `by` so much wider. */
export const ring = (tone: string, base: Disc, by = 0, side?: number): Area => ({
  kind: "area",
  tone,
  side,
  corners: circle(centreOf(base), base.radius + by),
});

interface Logged {
  log: LogEntry<{ seat?: number; path?: Point[] }>[];
  sides: number[];
}

export function lastMoves({ log, sides }: Logged, most: number): Line[] {
  const moves = log
    .slice(-ENTRIES_SEARCHED)
    .flatMap(({ seat, events }) =>
      events.flatMap(({ args }) => (args.path ? { seat, ...args, path: args.path } : [])),
    );
  return moves.slice(-most).map(({ seat, path }) => ({
    kind: "line",
    tone: "past",
    side: sides[seat ?? 0],
    points: path,
  }));
}

/** Under each model that is acting, can be touched, is planned, is aimed at or is spoken of. */
export function halosOf(standing: Standing[]): Area[] {
  return standing.flatMap(({ piece, foot: [x, y] }) => {
    const { ghost, isActive, isMarked, isTarget } = piece.figure ?? {};
    const lit = piece.figure && isLit(piece) && (ghost === "refused" ? "blame" : "lit");
    const halo = (tone: string, size: number): Area => ({
      kind: "area",
      tone,
      corners: circle([x, y], piece.radius * size, 32),
    });
    return [
      ...(isMarked ? [halo("marked", HALO ** 2)] : []),
      ...(isActive ? [halo("active", HALO ** 2)] : []),
      ...(isTarget ? [halo("target", HALO ** 2.5)] : []),
      ...(lit ? [halo(lit, HALO)] : []),
    ];
  });
}
