/** The marks that are drawn as SVG. In 3D, those that lie on the ground are on the canvas. */
import { useId } from "preact/hooks";
import { halosOf } from "./marking";
import type { Picture } from "./picture";
import { only } from "./scene";
import { apart, axesOf, outline } from "./shapes";
import { Axes } from "./Upright";

const TIPS = { arrow: "M2 0L-10 6V-6Z", cross: "M-4-4L4 4M-4 4L4-4" };

/** The table from above, with the areas that are marked on it. */
export function FlatGround({ picture }: { picture: Picture }) {
  const { scene, lens, standing } = picture;
  const { width, depth } = scene;
  const { at, yaw } = lens.camera;
  const clip = useId();
  const transform = [
    `translate(${lens.size[0] / 2} ${lens.size[1] / 2})`,
    `scale(${lens.scale} ${-lens.scale})`,
    `rotate(${(yaw * 180) / Math.PI})`,
    `translate(${-at[0]} ${-at[1]})`,
  ];
  return (
    <g transform={transform.join(" ")}>
      <clipPath id={clip}>
        <rect width={width} height={depth} />
      </clipPath>
      <rect class="mt-mat" width={width} height={depth} />
      <g clip-path={`url(#${clip})`}>
        <Axes.Provider value={axesOf(scene.turned)}>{scene.ground}</Axes.Provider>
        {[...only("area", scene.marks), ...halosOf(standing)].map(
          ({ corners, tone, side }, index) => (
            <polygon
              key={index}
              class="mt-area"
              data-tone={tone}
              data-side={side}
              points={outline(corners)}
            />
          ),
        )}
      </g>
    </g>
  );
}

/** Those with a tip are drawn apart from the rest, over the pieces, since a short one would be lost. */
export function Lines({ picture, isTipped }: { picture: Picture; isTipped: boolean }) {
  const lines = only("line", picture.scene.marks).filter(({ tip }) => Boolean(tip) === isTipped);
  return lines.map((line, index) => {
    const legs = picture.lens.trace(picture.pathOf(line)).filter((leg) => apart(...leg) > 0.01);
    const [from, to] = legs.at(-1) ?? [];
    if (!from || !to) return null;
    const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
    return (
      <g
        // One that appears after a delay is known by its ends, so that it appears only once.
        key={line.delay === undefined ? index : String([line.points, line.delay])}
        class="mt-line"
        data-tone={line.tone}
        data-side={line.side}
        data-grounded={!line.isAloft || undefined}
        data-late={line.delay !== undefined || undefined}
        style={{ "--delay": `${line.delay ?? 0}s` }}
      >
        <polyline points={outline([...legs.map(([start]) => start), to])} />
        {line.tip && <path d={TIPS[line.tip]} transform={`translate(${to}) rotate(${degrees})`} />}
      </g>
    );
  });
}

export function Bursts({ picture }: { picture: Picture }) {
  return only("burst", picture.scene.marks).map(({ id, at, radius, delay = 0 }) => {
    const found = picture.lens.project(picture.aloft(at));
    return (
      found && (
        <g key={id} transform={`translate(${found.pixel})`}>
          <circle class="mt-burst" r={radius * found.scale} style={{ "--delay": `${delay}s` }} />
        </g>
      )
    );
  });
}
