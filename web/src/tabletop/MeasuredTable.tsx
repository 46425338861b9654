import "./measured.css";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { useWords } from "../ui/words";
import { useGestures } from "./gestures";
import { LiftingContext } from "./lifting";
import { outline, type Point } from "./shapes";

const CLOSEST_ZOOM = 6;
const ZOOM_STEP = 1.5;

/** Multiplies x and y to turn the table's axes into the screen's, and back. */
const Axes = createContext<Point>([1, 1]);
export const useAxes = () => useContext(Axes);

interface Props {
  width: number;
  depth: number;
  /** Whether the north edge is the one nearest the player. */
  turned: boolean;
  /** Where the action is, which the zoom button closes in on. */
  focus?: Point;
  onTap: (at: Point) => void;
  /** Called all through the drag of anything that has a `data-handle`, and where it began. */
  onDrag: (handle: string, at: Point, from: Point) => void;
  children: ComponentChildren;
}

/** A table to pan and zoom. Its children are drawn in the table's own coordinates. */
export function MeasuredTable({ width, depth, turned, focus, onTap, onDrag, children }: Props) {
  const t = useWords();
  const world = useRef<SVGGElement>(null);
  const whole = { x: width / 2, y: depth / 2, zoom: 1 };
  const [camera, setCamera] = useState(whole);
  const axes: Point = turned ? [-1, 1] : [1, -1];

  const locate = ([x, y]: Point): Point => {
    const found = new DOMPoint(x, y).matrixTransform(world.current?.getScreenCTM()?.inverse());
    return [Math.round(found.x), Math.round(found.y)];
  };
  const look = (x: number, y: number, zoom: number) => {
    // Zoomed in, it may go past an edge, which brings a corner out from under the buttons.
    const margin = zoom > 1 ? 0.38 / zoom : 0.5;
    const within = (value: number, size: number) =>
      Math.max(size * margin, Math.min(size - size * margin, value));
    setCamera({ x: within(x, width), y: within(y, depth), zoom });
  };
  const zoomBy = (factor: number, [x, y]: Point = [camera.x, camera.y]) => {
    const zoom = Math.max(1, Math.min(CLOSEST_ZOOM, camera.zoom * factor));
    const kept = camera.zoom / zoom;
    look(x + (camera.x - x) * kept, y + (camera.y - y) * kept, zoom);
  };
  const closeIn = () =>
    focus ? look(...focus, Math.min(CLOSEST_ZOOM, camera.zoom * ZOOM_STEP)) : zoomBy(ZOOM_STEP);
  const lifting = useContext(LiftingContext);
  const [lifted, lift] = useState<{ target: string; from: Point; to: Point } | null>(null);
  const gestures = useGestures({
    handleOf(element) {
      if (!lifting) return element.closest<SVGElement>("[data-handle]")?.dataset.handle;
      const target = element.closest<SVGElement>("[data-target]")?.dataset.target;
      return target && lifting.places.has(target) ? target : undefined;
    },
    onTap: (at) => (lifting?.tap ?? onTap)(locate(at)),
    onDrag(handle, at, start) {
      const from = lifting?.places.get(handle);
      if (from) lift({ target: handle, from, to: locate(at) });
      else onDrag(handle, locate(at), locate(start));
    },
    onRelease(isWhole) {
      if (lifted && isWhole) lifting?.drop(lifted.target, lifted.to);
      lift(null);
    },
    onZoom: (factor, about) => zoomBy(factor, locate(about)),
    onPan: (from, to) => {
      const [a, b] = [locate(from), locate(to)];
      look(camera.x + a[0] - b[0], camera.y + a[1] - b[1], camera.zoom);
    },
  });

  const scale = axes.map((sign) => sign * camera.zoom).join(" ");
  return (
    <div
      class="measured"
      style={{ "--letter": `${Math.max(width, depth) / 52 / camera.zoom ** 0.7}px` }}
    >
      <svg
        viewBox={`${-width / 2} ${-depth / 2} ${width} ${depth}`}
        aria-label={t("measured-table")}
        {...gestures}
      >
        <g ref={world} transform={`scale(${scale}) translate(${-camera.x} ${-camera.y})`}>
          <rect class="mt-mat" width={width} height={depth} />
          <Axes.Provider value={axes}>{children}</Axes.Provider>
          {lifted && (
            <g class="mt-ruler">
              <polyline points={outline([lifted.from, lifted.to])} />
              <circle cx={lifted.to[0]} cy={lifted.to[1]} r={width / 80} />
            </g>
          )}
        </g>
      </svg>
      <div class="mt-zoom">
        <button type="button" aria-label={t("zoom-in")} onClick={closeIn}>
          +
        </button>
        <button type="button" aria-label={t("zoom-out")} onClick={() => zoomBy(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" aria-label={t("zoom-to-fit")} onClick={() => setCamera(whole)}>
          □
        </button>
      </div>
    </div>
  );
}

/** Draws its children at a point, the right way up however the table is turned. */
export function Upright({ at, ...rest }: { at: Point } & JSX.SVGAttributes<SVGGElement>) {
  const transform = `translate(${at[0]}px, ${at[1]}px) scale(${useAxes()})`;
  return <g style={{ transform }} {...rest} />;
}
