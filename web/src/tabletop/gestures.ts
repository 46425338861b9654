/** Tells taps, drags of a handle, pans and pinches apart. */
import { useRef } from "preact/hooks";
import { apart, middleOf, type Point } from "./shapes";

const LEAST_DRAG_PIXELS = 5;

/** Every point is in client pixels. */
interface Listeners {
  /** The name of what a press on this element would drag, if anything. */
  handleOf: (element: Element) => string | undefined;
  onTap: (at: Point) => void;
  onDrag: (handle: string, at: Point, from: Point) => void;
  /** A press has ended. It is not `isWhole` if it was cancelled or became a pinch. */
  onRelease: (isWhole: boolean) => void;
  onPan: (from: Point, to: Point) => void;
  onZoom: (factor: number, about: Point) => void;
}

export function useGestures({ handleOf, onTap, onDrag, onRelease, onPan, onZoom }: Listeners) {
  const pointers = useRef(new Map<number, Point>()).current;
  const press = useRef({ handle: undefined as string | undefined, hasMoved: false });
  const start = useRef<Point>([0, 0]);
  const at = (event: MouseEvent): Point => [event.clientX, event.clientY];
  const release = (event: PointerEvent) => {
    pointers.delete(event.pointerId);
    onRelease(event.type === "pointerup" && !pointers.size);
  };

  return {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) pointers.clear();
      pointers.set(event.pointerId, at(event));
      start.current = at(event);
      press.current = { handle: handleOf(event.target as Element), hasMoved: pointers.size > 1 };
    },
    onPointerMove(event: PointerEvent) {
      const [last, now] = [pointers.get(event.pointerId), at(event)];
      if (!last || !event.buttons) return;
      if (!press.current.hasMoved && apart(last, now) < LEAST_DRAG_PIXELS) return;
      press.current.hasMoved = true;
      // Only now, since capturing at the press would take every click from the pieces.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      pointers.set(event.pointerId, now);
      if (other) onZoom(apart(now, other) / (apart(last, other) || 1), middleOf([now, other]));
      else if (press.current.handle) onDrag(press.current.handle, now, start.current);
      else onPan(last, now);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClick(event: MouseEvent) {
      const isOnPiece = (event.target as Element).closest("[data-target]:not([data-ghost])");
      // Where the finger really was: a browser steers its click towards whatever is near.
      if (!press.current.hasMoved && !isOnPiece) onTap(start.current);
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      onZoom(2 ** (-event.deltaY / 500), at(event));
    },
  };
}
