/** A table that is being laid out, and the edits that can be made to it. */
import { useRef, useState } from "preact/hooks";
import { useDraft } from "../../ui/drafts";
import type { Point } from "../shapes";

/** The handle of the bare table, from which a new piece is dragged out. */
export const BARE = "bare";

export interface Piece {
  /** Its middle. */
  at: Point;
  size: Point;
  /** Degrees anticlockwise. */
  turn: number;
}

export interface Sheet<P extends Piece> {
  name: string;
  width: number;
  depth: number;
  pieces: P[];
}

/** What a game gives the editor. Lengths are in the table's own coordinates. */
export interface Palette<P extends Piece> {
  /** What can be set down, each as it first appears. */
  stock: Record<string, Omit<P, "at" | "turn">>;
  /** The length that a player calls one, such as an inch. */
  unit: number;
  grid: number;
  smallest: number;
  /** How far an arrow key moves a piece, alone and with Shift. */
  nudges: [number, number];
  /** Whether it is a marker, which is neither resized nor turned. */
  isMarker: (piece: P) => boolean;
  hasRoom: (pieces: P[], another: P) => boolean;
}

export function useLayout<P extends Piece, S extends Sheet<P>>(
  draftName: string,
  first: S,
  palette: Palette<P>,
) {
  const [past, setPast] = useState<S[]>([]);
  const [sheet, setSheet] = useDraft(draftName, first);
  const [selected, select] = useState<number>();
  const [kind, setKind] = useState(Object.keys(palette.stock)[0] ?? "");
  // The drag in progress, and the sheet as it was when that began.
  const dragging = useRef<{ key: string; before: S }>();

  const snap = (length: number) => Math.round(length / palette.grid) * palette.grid;
  const within = ([x, y]: Point, { width, depth } = sheet): Point => [
    Math.max(0, Math.min(width, x)),
    Math.max(0, Math.min(depth, y)),
  ];
  const snapped = ([x, y]: Point) => within([snap(x), snap(y)]);
  const fresh = (at: Point) => ({ ...palette.stock[kind], at: snapped(at), turn: 0 }) as P;
  const edit = (changes: Partial<S>) => {
    dragging.current = undefined;
    setPast([...past, sheet]);
    setSheet({ ...sheet, ...changes });
  };
  const setPieces = (pieces: P[]) => edit({ ...sheet, pieces });
  const replaced = ({ pieces }: S, index: number | undefined, changes: Partial<P | Piece>) =>
    pieces.map((piece, at) => (at === index ? { ...piece, ...changes } : piece));
  /** A way to add it, unless the table is full. */
  const adding = (piece: P) =>
    palette.hasRoom(sheet.pieces, piece)
      ? () => {
          setPieces([...sheet.pieces, piece]);
          select(sheet.pieces.length);
        }
      : undefined;

  function drawnOut(from: Point, to: Point): P {
    if (palette.isMarker(fresh(to))) return fresh(to);
    const [a, b] = [snapped(from), snapped(to)];
    const side = (axis: 0 | 1) => Math.max(palette.smallest, Math.abs(a[axis] - b[axis]));
    const at: Point = [Math.round((a[0] + b[0]) / 2), Math.round((a[1] + b[1]) / 2)];
    return { ...fresh(at), at, size: [side(0), side(1)] };
  }

  function drag(handle: string, to: Point, from: Point) {
    const key = `${handle} ${from}`;
    if (dragging.current?.key !== key) {
      if (handle === BARE && !adding(fresh(from))) return;
      dragging.current = { key, before: sheet };
      setPast([...past, sheet]);
    }
    const { before } = dragging.current;
    const held = before.pieces[Number(handle)];
    if (held) {
      const at = snapped([held.at[0] + to[0] - from[0], held.at[1] + to[1] - from[1]]);
      setSheet({ ...before, pieces: replaced(before, Number(handle), { at }) });
    } else setSheet({ ...before, pieces: [...before.pieces, drawnOut(from, to)] });
    select(held ? Number(handle) : before.pieces.length);
  }

  const piece = selected === undefined ? undefined : sheet.pieces[selected];
  const opposite = (one: P): P => ({
    ...one,
    at: [sheet.width - one.at[0], sheet.depth - one.at[1]],
    turn: palette.isMarker(one) ? 0 : (one.turn + 180) % 360,
  });
  return {
    ...{ palette, sheet, selected, piece, kind, select, setKind, edit, drag },
    rename: (name: string) => setSheet({ ...sheet, name }),
    /** Undo stops here, or it would put the last table's pieces under this one's name. */
    open: (next: S) => {
      dragging.current = undefined;
      setSheet(next);
      setPast([]);
      select(undefined);
    },
    place: (at: Point) => adding(fresh(at))?.(),
    addInTheMiddle: adding(fresh([sheet.width / 2, sheet.depth / 2])),
    mirror: piece && adding(opposite(piece)),
    change: (changes: Partial<P | Piece>) => setPieces(replaced(sheet, selected, changes)),
    nudge: (index: number, at: Point) => setPieces(replaced(sheet, index, { at: within(at) })),
    remove: () => {
      setPieces(sheet.pieces.filter((each) => each !== piece));
      select(undefined);
    },
    /** Changes the table, and brings in any piece that would be left beyond its edge. */
    resize: (changes: Partial<S>) => {
      const next = { ...sheet, ...changes };
      edit({ ...next, pieces: next.pieces.map((one) => ({ ...one, at: within(one.at, next) })) });
    },
    undo:
      past.length > 0
        ? () => {
            dragging.current = undefined;
            setSheet({ ...sheet, ...past.at(-1), name: sheet.name });
            setPast(past.slice(0, -1));
          }
        : undefined,
  };
}

export type Layout<P extends Piece, S extends Sheet<P> = Sheet<P>> = ReturnType<
  typeof useLayout<P, S>
>;
