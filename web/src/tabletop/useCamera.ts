/** The camera of a table that is on the page. */
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { lensOf } from "./camera";
import { Director, type Gaze } from "./director";
import { setOff, useFrames, useRedraw } from "./gliding";
import { volumeOf } from "./picture";
import { discOfPiece, type Piece, type Scene } from "./scene";
import type { Point } from "./shapes";

/** Before any model is on the table, a base is taken to be this share of its width. */
const USUAL_BASE = 1 / 45;

interface Props {
  scene: Scene;
  /** The picture's element, and its size once it has one. */
  view: RefObject<HTMLElement>;
  size?: Point;
  isTilted: boolean;
  gaze?: Gaze;
}

export function useCamera({ scene, view, size: measured, isTilted, gaze }: Props) {
  const size = measured ?? [1, 1];
  const { width, depth, turned, pieces } = scene;
  const redraw = useRedraw();
  const bases = pieces.flatMap(({ figure, radius }) => (figure && !figure.ghost ? radius : []));
  const radius = bases.length ? Math.min(...bases) : width * USUAL_BASE;
  const acting = scene.acting.map((disc) => volumeOf(scene, disc));
  const brief = { width, depth, turned, size, radius, isTilted, acting, gaze };
  const [director] = useState(() => new Director(brief, setOff));
  if (measured) director.direct(brief);
  useFrames(director.isMoving);

  const reveal = useRef((_: (piece: Piece) => unknown) => {});
  reveal.current = (isWanted) => {
    const wanted = pieces.filter(isWanted).map((piece) => volumeOf(scene, discOfPiece(piece)));
    if (!wanted.length || !measured) return;
    director.reveal(wanted);
    redraw();
  };
  const isGhost = ({ attributes }: Piece) => attributes?.["data-ghost"];
  useLayoutEffect(() => reveal.current(isGhost), [String(pieces.find(isGhost)?.at)]);
  useEffect(() => listenForAttention(view.current, (isWanted) => reveal.current(isWanted)), []);

  return { lens: lensOf(director.camera, size), director, radius, redraw };
}

/** A piece wants to be seen when a key moves the focus to it, or when it is sent a `reveal` event. */
function listenForAttention(
  view: HTMLElement | null,
  reveal: (isWanted: (piece: Piece) => boolean) => void,
) {
  const targets = new Set<unknown>();
  const note = ({ type, target }: Event) => {
    if (!(target instanceof SVGElement)) return;
    if (type === "focusin" && !target.matches(":focus-visible")) return;
    targets.add(target.dataset.target);
    // Those that are marked together are shown together.
    queueMicrotask(() => {
      if (targets.size)
        reveal(({ attributes }) => targets.has(attributes?.["data-target"] ?? null));
      targets.clear();
    });
  };
  const stop = new AbortController();
  for (const type of ["focusin", "reveal"]) view?.addEventListener(type, note, stop);
  return () => stop.abort();
}
