/** The field editor's document, and the edits that can be made to it. */
import { useRef, useState } from "preact/hooks";
import type { Point } from "../../../tabletop/shapes";
import { useDraft } from "../../../ui/drafts";
import { GAME, type Kind } from "../table/view";
import type { Desk, Thing as Piece } from "../types";

export const EMPTY_DESK: Desk = { version: 1, name: "", width: 1000, depth: 700, pieces: [] };
export const SMALLEST_PIECE = 20;
/** The handle of the bare desk, from which a new piece is dragged out. */
export const BARE = "desk";
const GRID = 5;

export const USUAL: Record<Kind, Pick<Piece, "size" | "height" | "cost">> = {
  box: { size: [130, 80], height: 70, cost: 100 },
  book: { size: [180, 130], height: 30, cost: 100 },
  mug: { size: [85, 85], height: 95, cost: 100 },
  tin: { size: [65, 65], height: 60, cost: 100 },
  eraser: { size: [70, 30], height: 20, cost: 100 },
  cloth: { size: [200, 200], height: 0, cost: 200 },
  paper: { size: [210, 150], height: 0, cost: 150 },
};

const snap = (length: number) => Math.round(length / GRID) * GRID;

export function useLayout(mostPieces: number) {
  const [past, setPast] = useState<Desk[]>([]);
  const [desk, setDesk] = useDraft(`${GAME}.field`, EMPTY_DESK);
  const [selected, select] = useState<number>();
  const [kind, setKind] = useState<Kind>("box");
  // The drag in progress, and the desk as it was when that began.
  const dragging = useRef<{ key: string; before: Desk }>();

  const within = ([x, y]: Point, { width, depth } = desk): Point => [
    Math.max(0, Math.min(width, snap(x))),
    Math.max(0, Math.min(depth, snap(y))),
  ];
  const edit = (next: Desk) => {
    dragging.current = undefined;
    if (next.pieces !== desk.pieces) setPast([...past, desk]);
    setDesk(next);
  };
  const replaced = ({ pieces }: Desk, index: number | undefined, changes: Partial<Piece>) =>
    pieces.map((piece, at) => (at === index ? { ...piece, ...changes } : piece));
  const isFull = desk.pieces.length >= mostPieces;
  const add = (piece: Piece) => {
    if (isFull) return;
    edit({ ...desk, pieces: [...desk.pieces, piece] });
    select(desk.pieces.length);
  };

  function drag(handle: string, to: Point, from: Point) {
    const key = `${handle} ${from}`;
    if (dragging.current?.key !== key) {
      if (handle === BARE && isFull) return;
      dragging.current = { key, before: desk };
      setPast([...past, desk]);
    }
    const { before } = dragging.current;
    const held = before.pieces[Number(handle)];
    if (held) {
      const at = within([held.at[0] + to[0] - from[0], held.at[1] + to[1] - from[1]]);
      setDesk({ ...before, pieces: replaced(before, Number(handle), { at }) });
    } else {
      const [a, b] = [within(from), within(to)];
      const side = (axis: 0 | 1) => Math.max(SMALLEST_PIECE, Math.abs(a[axis] - b[axis]));
      const at: Point = [Math.round((a[0] + b[0]) / 2), Math.round((a[1] + b[1]) / 2)];
      const piece: Piece = { ...USUAL[kind], kind, at, size: [side(0), side(1)], turn: 0 };
      setDesk({ ...before, pieces: [...before.pieces, piece] });
    }
    select(held ? Number(handle) : before.pieces.length);
  }

  const piece = selected === undefined ? undefined : desk.pieces[selected];
  return {
    ...{ desk, selected, piece, kind, isFull, select, setKind, edit, drag },
    /** Undo stops here, or it would put the last field's pieces under this one's name. */
    open: (next: Desk) => {
      edit(next);
      setPast([]);
      select(undefined);
    },
    place: (at: Point) => add({ ...USUAL[kind], kind, at: within(at), turn: 0 }),
    change: (changes: Partial<Piece>) =>
      edit({ ...desk, pieces: replaced(desk, selected, changes) }),
    nudge: (index: number, at: Point) =>
      edit({ ...desk, pieces: replaced(desk, index, { at: within(at) }) }),
    mirror: () =>
      piece &&
      add({
        ...piece,
        at: [desk.width - piece.at[0], desk.depth - piece.at[1]],
        turn: (piece.turn + 180) % 360,
      }),
    remove: () => {
      edit({ ...desk, pieces: desk.pieces.filter((each) => each !== piece) });
      select(undefined);
    },
    resize: (size: Partial<Desk>) => {
      const next = { ...desk, ...size };
      edit({
        ...next,
        pieces: desk.pieces.map((each) => ({ ...each, at: within(each.at, next) })),
      });
    },
    undo:
      past.length > 0 &&
      (() => {
        dragging.current = undefined;
        setDesk({ ...desk, ...past.at(-1), name: desk.name });
        setPast(past.slice(0, -1));
      }),
  };
}

export type Layout = ReturnType<typeof useLayout>;
