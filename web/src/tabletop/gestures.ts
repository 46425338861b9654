/** Tells taps, drags of a handle, swipes and pinches apart. */
import { useRef } from "preact/hooks";
import { apart, middleOf, type Point } from "./shapes";

const LEAST_DRAG_PIXELS = 5;
const PRIMARY_BUTTON = 1;

/** Every point is in pixels from the top left of the element that listens. */
interface Listeners<Handle> {
  /** What a press on this element would drag, if anything. */
  handleOf: (element: Element, at: Point) => Handle | undefined;
  onPress: () => void;
  onTap: (at: Point) => void;
  onDrag: (handle: Handle, at: Point, from: Point) => void;
  /** The last finger has lifted. The press is not `isWhole` if it was cancelled or was a pinch. */
  onRelease: (isWhole: boolean) => void;
  /** One finger, or the mouse's first button, has moved over the bare table. */
  onSwipe: (by: Point) => void;
  /** Two fingers have, or another button, or the first with Shift. */
  onPan: (by: Point) => void;
  onZoom: (factor: number, about: Point) => void;
}

function pixelOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return [clientX - left, clientY - top];
}

export function useGestures<Handle>(on: Listeners<Handle>) {
  const pointers = useRef(new Map<number, Point>()).current;
  const press = useRef<{ start: Point; handle?: Handle; hasMoved?: boolean; isPinch?: boolean }>({
    start: [0, 0],
  });
  const release = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    on.onRelease(event.type === "pointerup" && !press.current.isPinch);
  };

  return {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) pointers.clear();
      const start = pixelOf(event);
      pointers.set(event.pointerId, start);
      const isPinch = pointers.size > 1;
      const handle =
        isPinch || event.button ? undefined : on.handleOf(event.target as Element, start);
      press.current = { start, handle, isPinch, hasMoved: isPinch };
      on.onPress();
    },
    onPointerMove(event: PointerEvent) {
      const [last, now] = [pointers.get(event.pointerId), pixelOf(event)];
      const { start, handle, hasMoved, isPinch } = press.current;
      if (!last || (!hasMoved && apart(last, now) < LEAST_DRAG_PIXELS)) return;
      if (!event.buttons) return release(event);
      press.current.hasMoved = true;
      // Only now, since capturing at the press would take every click from the pieces.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      const by: Point = [now[0] - last[0], now[1] - last[1]];
      pointers.set(event.pointerId, now);
      if (other) {
        on.onPan([by[0] / 2, by[1] / 2]);
        on.onZoom(apart(now, other) / (apart(last, other) || 1), middleOf([now, other]));
      } else if (handle !== undefined) on.onDrag(handle, now, start);
      else if (isPinch || event.shiftKey || event.buttons !== PRIMARY_BUTTON) on.onPan(by);
      else on.onSwipe(by);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: release,
    onClick(event: MouseEvent) {
      // By its path, since a piece that has answered the click may have been drawn anew already.
      const isOnPiece = event
        .composedPath()
        .some((it) => it instanceof Element && it.matches("[data-target]:not([data-ghost])"));
      // Where the finger really was: a browser steers its click towards whatever is near.
      if (!press.current.hasMoved && !isOnPiece) on.onTap(press.current.start);
    },
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
    onWheel(event: WheelEvent) {
      event.preventDefault();
      on.onZoom(2 ** (-event.deltaY / 500), pixelOf(event));
    },
  };
}
