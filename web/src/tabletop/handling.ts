/** What a finger on the picture means on the table, or to the camera. */
import { useContext, useRef, useState } from "preact/hooks";
import type { Director } from "./director";
import { useGestures } from "./gestures";
import { LiftingContext } from "./lifting";
import type { Picture } from "./picture";
import type { Line } from "./scene";
import type { Point } from "./shapes";
import { placeUnder } from "./space";

export interface Handlers {
  onTap: (at: Point) => void;
  /** Called all through the drag of anything that has a `data-handle`, and where it began. */
  onDrag: (handle: string, at: Point, from: Point) => void;
}

interface Grip {
  name: string;
  /** From the finger to the foot of a standee, so that one held by its head does not jump. */
  offset: Point;
  /** Of its base. */
  radius: number;
}

interface Lifted {
  target: string;
  from: Point;
  to: Point;
}

/** What the referee is dragging, and the line that shows it. */
export function useLifted() {
  const [lifted, lift] = useState<Lifted>();
  const line: Line | undefined = lifted && {
    kind: "line",
    tone: "legal",
    tip: "arrow",
    points: [lifted.from, lifted.to],
  };
  return { lifted, lift, line };
}

interface Props extends Partial<Handlers>, Omit<ReturnType<typeof useLifted>, "line"> {
  picture: Picture;
  director: Director;
  /** Of the smallest base. */
  radius: number;
  /** The camera has been told something, so the table must be drawn again. */
  redraw: () => void;
}

/** Without `onTap`, the table can only be looked at. */
export function useHandling({ picture, director, radius, redraw, lifted, lift, ...on }: Props) {
  const { lens, solids, standing, isSolid } = picture;
  const lifting = useContext(LiftingContext);
  // A tap comes after the release, and means what lay under the finger before the camera went on.
  const pressed = useRef(lens);
  const locate = (pixel: Point, room: number, through = lens) => {
    const found = placeUnder(solids, through.rayThrough(pixel), room + 2);
    return found && (found.map(Math.round) as Point);
  };
  const steer =
    <Args extends unknown[]>(move: (...args: Args) => void) =>
    (...args: Args) => {
      move.apply(director, args);
      redraw();
    };

  return useGestures<Grip>({
    handleOf(element, [x, y]) {
      const target = element.closest<SVGElement>("[data-target]")?.dataset.target;
      const own = element.closest<SVGElement>("[data-handle]")?.dataset.handle;
      const name = lifting ? (lifting.places.has(target ?? "") ? target : undefined) : own;
      if (name === undefined || !on.onTap) return undefined;
      const held = standing.find(({ piece }) => piece.id === target);
      const foot = (isSolid && held && lens.project(held.foot)?.pixel) || [x, y];
      return { name, offset: [foot[0] - x, foot[1] - y], radius: held?.piece.radius ?? radius };
    },
    onPress: steer(() => {
      pressed.current = lens;
      director.touch();
    }),
    onTap(pixel) {
      const at = locate(pixel, radius, pressed.current);
      if (at && on.onTap) (lifting?.tap ?? on.onTap)(at);
    },
    onDrag({ name, offset, radius }, now, start) {
      const [to, began] = [now, start].map(([x, y]) =>
        locate([x + offset[0], y + offset[1]], radius),
      );
      const from = lifting?.places.get(name);
      if (to && from) lift({ target: name, from, to });
      else if (to && began) on.onDrag?.(name, to, began);
    },
    onRelease: steer((isWhole: boolean) => {
      if (lifted && isWhole) lifting?.drop(lifted.target, lifted.to);
      lift(undefined);
      director.release();
    }),
    onSwipe: steer(isSolid ? director.turn : director.pan),
    onPan: steer(director.pan),
    onZoom: steer(director.zoom),
  });
}
