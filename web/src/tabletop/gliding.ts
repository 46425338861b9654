/** Motion on the table. Frames are asked for only while something is on its way. */
import { useEffect, useReducer, useRef } from "preact/hooks";
import { type Mark, only, type Piece } from "./scene";
import { apart, type Point } from "./shapes";
import { between, legsOf } from "./space";

const GLIDE_MS = 500;

/** Starts a glide, and gives the share of it that is done. It eases in and out. */
export function setOff(): () => number {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => 1;
  const start = performance.now();
  return () => {
    const time = Math.min(1, (performance.now() - start) / GLIDE_MS);
    return time * time * (3 - 2 * time);
  };
}

export const useRedraw = () => useReducer<number, void>((count) => count + 1, 0)[1];

/** Draws the component again at the next frame, for as long as it is told to. */
export function useFrames(isMoving: boolean) {
  const redraw = useRedraw();
  const frame = useRef(0);
  cancelAnimationFrame(frame.current);
  if (isMoving) frame.current = requestAnimationFrame(() => redraw());
  useEffect(() => () => cancelAnimationFrame(frame.current), []);
}

export function partWay(path: Point[], share: number): Point | undefined {
  const legs = legsOf(path);
  let left = share * legs.reduce((sum, leg) => sum + apart(...leg), 0);
  for (const leg of legs) {
    if (left < apart(...leg)) return between(...leg, left / apart(...leg));
    left -= apart(...leg);
  }
  return path.at(-1);
}

interface Slide {
  to: Point;
  path: Point[];
  progress: () => number;
}

/** Where each piece is just now. A model slides along the trail that it left, if it left one. */
export function useSliding(pieces: Piece[], marks: Mark[]): (piece: Piece) => Point {
  const slides = useRef(new Map<string, Slide>());
  const slideOf = ({ id, at }: Piece): Slide => {
    const last = slides.current.get(id);
    if (!last) return { to: at, path: [at], progress: () => 1 };
    if (!apart(last.to, at)) return last;
    const trail = only("line", marks)
      .map(({ points }) => points.map(([x, y]): Point => [x, y]))
      .find((path) => String([path[0], path.at(-1)]) === String([last.to, at]));
    return { to: at, path: trail ?? [last.to, at], progress: setOff() };
  };
  const models = pieces.filter(({ figure }) => figure && !figure.ghost);
  slides.current = new Map(models.map((piece) => [piece.id, slideOf(piece)]));
  const shares = new Map([...slides.current].map(([id, { progress }]) => [id, progress()]));
  useFrames([...shares.values()].some((share) => share < 1));
  return ({ id, at }) => {
    const [slide, share = 1] = [slides.current.get(id), shares.get(id)];
    return (slide && share < 1 && partWay(slide.path, share)) || at;
  };
}
