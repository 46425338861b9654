/** The desk and the things on it, drawn from above in the table's coordinates. */
import "./desk.css";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { Feature, Label } from "../../../tabletop/scene";
import { apart, circle, cornersOf } from "../../../tabletop/shapes";
import { useAxes } from "../../../tabletop/Upright";
import type { Desk, Thing as Piece } from "../types";
import { cm, type Kind } from "./view";

const PLANK = 140;
const COLOURS: Record<Kind, string[]> = {
  book: ["#2f5d50", "#7a3b3b", "#34476b", "#8a6a2f", "#54406b"],
  mug: ["#f4f1ea", "#7fb0b8", "#e6b9a0"],
  tin: ["#b8452f", "#3f7f86", "#c99a2e"],
  box: ["#c99e63", "#bb8f55"],
  eraser: ["#3b62a8"],
  cloth: ["#6f9a6a", "#6b8fb3"],
  paper: ["#fbfaf4"],
};

const [PAGES, METAL] = ["#f3ead2", "#c8ccd0"];

const colourOf = (kind: Kind, index: number) => COLOURS[kind][index % COLOURS[kind].length] ?? "";
const isRound = (kind: Kind) => kind === "mug" || kind === "tin";
/** Much longer than it is wide, a book stands on its edge and shows its pages. */
const isOnEdge = (w: number, d: number) => Math.max(w, d) > 2.5 * Math.min(w, d);

/** Lowest first, so that what is taller is drawn on top. */
const stacked = (pieces: Piece[]) =>
  [...pieces.entries()].sort(([, a], [, b]) => a.height - b.height);

export function Wood({ width, depth }: Pick<Desk, "width" | "depth">) {
  const planks = Array.from({ length: Math.ceil(depth / PLANK) }, (_, index) => index * PLANK);
  return (
    <g class="kj-wood">
      {planks.map((y, index) => {
        const tall = Math.min(PLANK, depth - y);
        const grain = [0.18, 0.37, 0.6, 0.82].map((share, line) => {
          const sway = (((index * 7 + line * 5) % 9) - 4) * tall * 0.03;
          return `M0 ${y + tall * share}q${width / 4} ${sway} ${width / 2} 0t${width / 2} 0`;
        });
        return (
          <g key={y}>
            <rect y={y} width={width} height={tall} data-shade={index % 3} />
            <path d={grain.join("")} />
          </g>
        );
      })}
    </g>
  );
}

type ThingProps = { piece: Piece; index: number } & JSX.SVGAttributes<SVGGElement>;

export function Thing({ piece, index, ...rest }: ThingProps) {
  const { kind, at, size, turn, height } = piece;
  const [w, d] = size;
  const [dx, dy] = useAxes().map((sign) => (sign * Math.min(height, 140)) / 8);
  const place = `translate(${at}) rotate(${turn})`;
  const Art = ART[kind];
  const shape = isRound(kind) ? (
    <ellipse rx={w / 2} ry={d / 2} />
  ) : (
    <rect x={-w / 2} y={-d / 2} width={w} height={d} rx={2} />
  );
  return (
    <g class="kj-thing" data-kind={kind} {...rest}>
      <g class="kj-shadow mt-shadow" transform={`translate(${dx} ${dy}) ${place}`}>
        {shape}
      </g>
      <g transform={place} style={{ color: colourOf(kind, index) }}>
        <Art w={w} d={d} />
        <g class="kj-outline mt-outline">{shape}</g>
      </g>
    </g>
  );
}

/** Each piece's height in centimetres, or what it multiplies the cost of a walk by. */
export function figuresOf(pieces: Piece[]): Label[] {
  const telling = pieces.filter(({ height, cost }) => height > 0 || cost > 100);
  return telling.map(({ at, size, height, cost }) => {
    const isUnder = pieces.some((other) => other.height > height && apart(other.at, at) < 30);
    return {
      ...{ kind: "label", tone: "terrain", rank: 0 },
      at: isUnder ? [at[0] + size[0] * 0.41, at[1]] : at,
      text: height ? `↑${cm(height)}` : `×${cost / 100}`,
    };
  });
}

/** As the rules measure it, which take a round thing for an octagon. */
export function featureOf(piece: Piece, index: number): Feature {
  const { kind, size, height } = piece;
  const colour = colourOf(kind, index);
  const striped = (outer: string, inner: string, from: number, to: number): Feature["bands"] => [
    [outer, from],
    [inner, to],
    [outer, 1],
  ];
  const bands = {
    book: isOnEdge(...size)
      ? striped(colour, "#e0c27a", 0.72, 0.75)
      : striped(colour, PAGES, 0.15, 0.85),
    tin: striped(METAL, colour, 0.1, 0.86),
    mug: striped(colour, "#34476b", 0.7, 0.8),
    box: striped(colour, "#a9804a", 0.8, 0.82),
    eraser: striped(colour, "#e9c75a", 0.38, 0.62),
  };
  return {
    corners: cornersOf(piece, isRound(kind) ? circle([0, 0], 1, 8) : undefined),
    height,
    bands: kind === "cloth" || kind === "paper" ? undefined : bands[kind],
  };
}

/** The whole desk, with nothing to touch. */
export function Furnished({ desk }: { desk: Desk }) {
  return (
    <>
      <Wood {...desk} />
      {stacked(desk.pieces).map(([index, piece]) => (
        <Thing key={index} piece={piece} index={index} />
      ))}
    </>
  );
}

/** A desk by itself, north at the top. */
export function Thumbnail({ desk, children }: { desk: Desk; children?: ComponentChildren }) {
  return (
    <svg
      class="kj-thumbnail"
      viewBox={`0 0 ${desk.width} ${desk.depth}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <g transform={`translate(0 ${desk.depth}) scale(1 -1)`}>
        <Furnished desk={desk} />
      </g>
      {children}
    </svg>
  );
}

interface Size {
  w: number;
  d: number;
}

function Slab({
  w,
  d,
  inset = 0,
  ...rest
}: Size & { inset?: number; class?: string; fill?: string }) {
  const [wide, deep] = [Math.max(0, w - 2 * inset), Math.max(0, d - 2 * inset)];
  return <rect x={-wide / 2} y={-deep / 2} width={wide} height={deep} rx={2} {...rest} />;
}

const lines = (length: number, gap: number) =>
  Array.from({ length: Math.floor(length / gap) }, (_, index) => (index + 0.5) * gap - length / 2);

function Book({ w, d }: Size) {
  if (isOnEdge(w, d)) {
    const leaves =
      w > d
        ? lines(d - 10, 4).map((y) => `M${6 - w / 2} ${y}h${w - 10}`)
        : lines(w - 10, 4).map((x) => `M${x} ${6 - d / 2}v${d - 10}`);
    return (
      <>
        <Slab w={w} d={d} fill="currentColor" />
        <Slab w={w} d={d} inset={4} fill={PAGES} />
        <path class="kj-fine" d={leaves.join("")} />
      </>
    );
  }
  return (
    <>
      <Slab w={w} d={d} fill="currentColor" />
      <rect x={-w / 2} y={d / 2 - 4} width={w} height={4} fill={PAGES} />
      <rect x={-w / 2} y={-d / 2} width={w} height={d * 0.1} fill="#0004" />
      <Slab w={w} d={d} inset={Math.min(w, d) * 0.17} class="kj-gilt" />
      <path
        class="kj-gilt"
        d={`M${-w * 0.27} ${-d * 0.2}v${d * 0.4}m${w * 0.05} ${-d * 0.08}v${-d * 0.24}`}
      />
    </>
  );
}

function Cloth({ w, d }: Size) {
  const id = useId();
  return (
    <>
      <pattern id={id} width={28} height={28} patternUnits="userSpaceOnUse">
        <path d="M0 0h28v14H0z" fill="#fff5" />
        <path d="M0 0h14v28H0z" fill="#fff5" />
      </pattern>
      <Slab w={w} d={d} fill="currentColor" />
      <Slab w={w} d={d} fill={`url(#${id})`} />
      <Slab w={w} d={d} inset={6} class="kj-stitch" />
    </>
  );
}

const ART: Record<Kind, (size: Size) => JSX.Element> = {
  book: Book,
  cloth: Cloth,
  box: ({ w, d }) => (
    <>
      <Slab w={w} d={d} fill="currentColor" />
      <rect x={-w / 2} y={-d * 0.13} width={w} height={d * 0.26} fill="#ecd9a8" opacity={0.8} />
      <path class="kj-fine" d={`M${-w / 2} 0h${w}`} />
      <rect x={w * 0.16} y={d * 0.2} width={w * 0.26} height={d * 0.21} fill="#fbfaf4" />
    </>
  ),
  mug: ({ w, d }) => (
    <>
      <rect class="kj-handle" x={w * 0.42} y={-d * 0.09} width={w * 0.3} height={d * 0.18} rx={6} />
      <ellipse rx={w / 2} ry={d / 2} fill="currentColor" />
      <ellipse rx={w * 0.42} ry={d * 0.42} fill="#0003" />
      <ellipse rx={w * 0.37} ry={d * 0.37} fill="#4a2a17" stroke="#a9784a" stroke-width={2} />
    </>
  ),
  tin: ({ w, d }) => (
    <>
      <ellipse rx={w / 2} ry={d / 2} fill={METAL} />
      <ellipse rx={w * 0.44} ry={d * 0.44} fill="currentColor" stroke="#0005" />
      <ellipse class="kj-stitch" rx={w * 0.33} ry={d * 0.33} />
    </>
  ),
  eraser: ({ w, d }) => (
    <>
      <Slab w={w} d={d} fill="#fafafa" />
      <rect x={-w / 2} y={-d / 2} width={w * 0.72} height={d} fill="currentColor" />
      <rect x={-w / 2} y={-d / 8} width={w * 0.72} height={d / 4} fill="#e9c75a" />
    </>
  ),
  paper: ({ w, d }) => (
    <>
      <Slab w={w} d={d} fill="currentColor" />
      <path
        stroke="#a9c3dd"
        d={lines(d - 10, 12)
          .map((y) => `M${-w / 2} ${y}h${w}`)
          .join("")}
      />
      <path stroke="#e2a0a0" d={`M${-w * 0.36} ${-d / 2}v${d}`} />
    </>
  ),
};
