import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Touching } from "./touching";

const SLACK_PIXELS = 8;
/** A finger that moves sooner than this across a `data-hand` is scrolling. */
const HOLD_MS = 350;

/**
 * Dragging is two touches: the thing picked up, then whatever it is dropped on.
 * Spread `handlers` on the table and render `ghost`. `picture` says what can be picked up.
 */
export function useDragging(touching: Touching, picture: (target: string) => ComponentChildren) {
  const grip = useRef<{ target: string; x: number; y: number; from: number } | null>(null);
  const [at, setAt] = useState<{ x: number; y: number } | null>(null);
  const wasDragged = useRef(false);

  const release = () => {
    grip.current = null;
    setAt(null);
  };

  const handlers = {
    onPointerDown({ clientX: x, clientY: y, button, pointerType, timeStamp }: PointerEvent) {
      const target = targetAt(x, y);
      const mayScroll =
        pointerType !== "mouse" && document.elementFromPoint(x, y)?.closest("[data-hand]");
      const from = timeStamp + (mayScroll ? HOLD_MS : 0);
      wasDragged.current = false;
      grip.current = target && button === 0 && picture(target) ? { target, x, y, from } : null;
    },
    onPointerMove({ clientX: x, clientY: y, timeStamp }: PointerEvent) {
      const held = grip.current;
      if (!held || (!at && Math.hypot(x - held.x, y - held.y) < SLACK_PIXELS)) return;
      if (timeStamp < held.from) return release();
      if (!wasDragged.current && !touching.path.includes(held.target)) touching.touch(held.target);
      wasDragged.current = true;
      setAt({ x, y });
    },
    onPointerUp({ clientX: x, clientY: y }: PointerEvent) {
      const target = targetAt(x, y);
      if (at && target && target !== grip.current?.target) touching.touch(target);
      release();
    },
    // Keeps a finger that holds something from scrolling. `touch-action` cannot, inside an SVG.
    onTouchMove(event: TouchEvent) {
      if (grip.current && event.timeStamp >= grip.current.from) event.preventDefault();
    },
    onPointerCancel: release,
    onPointerLeave: release,
    onClickCapture(event: MouseEvent) {
      if (wasDragged.current) event.stopPropagation();
      wasDragged.current = false;
    },
  };

  const ghost = at && grip.current && (
    <div class="ghost" style={{ left: at.x, top: at.y }}>
      {picture(grip.current.target)}
    </div>
  );
  return { handlers, ghost };
}

function targetAt(x: number, y: number) {
  return document.elementFromPoint(x, y)?.closest("[data-target]")?.getAttribute("data-target");
}
