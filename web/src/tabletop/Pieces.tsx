/** The things on the table as elements of the page, so that both views are touched alike. */
import { useEffect, useRef } from "preact/hooks";
import type { Box } from "./labelling";
import { hasToken, type Picture, type Standing } from "./picture";
import type { Piece } from "./scene";
import { outline, type Point } from "./shapes";
import { hull } from "./space";

/** Pixels round a model that still count as touching it. */
const SLOP = 2;
const DOCK = { token: 10, arrowhead: "M6 0L-4 6V-6Z" };

interface Props {
  picture: Picture;
  onTouch: (model: string) => void;
}

export function Pieces({ picture, onTouch }: Props) {
  const { isSolid, standing, lens } = picture;
  const group = useRef<SVGGElement>(null);
  const leader = standing.find(({ piece }) => piece.attributes?.["data-ghost"]);
  // After a place is picked by key, the arrows should nudge it and Enter should confirm it.
  useEffect(() => {
    if (leader && document.activeElement?.matches(".mt-view :focus-visible:not([data-ghost])")) {
      group.current?.querySelector<SVGElement>(`[data-target="${leader.piece.id}"]`)?.focus();
    }
  }, [leader?.piece.id, String(leader?.piece.at)]);

  const nearness = ({ foot }: Standing) => lens.project(foot)?.scale ?? 0;
  const stacked = isSolid ? standing.toSorted((a, b) => nearness(a) - nearness(b)) : standing;
  return (
    <g ref={group}>
      {stacked.map((each) => (
        <Placed key={each.piece.id} standing={each} {...{ picture, onTouch }} />
      ))}
    </g>
  );
}

/** In 3D a model is drawn on the canvas beneath, and only its outline is here. */
function Placed({ standing, picture, onTouch }: Props & { standing: Standing }) {
  const { piece } = standing;
  const { figure, attributes } = piece;
  const [foot, box] = [picture.lens.project(standing.foot), picture.trueBox(standing)];
  if (!foot || !box) return null;
  const dock = picture.docks.get(standing)?.middle;
  const { isCut, ...touch } = touchOf(box, picture.lens.size, foot.pixel);
  const art = !(figure && picture.isSolid) && (
    <Art piece={piece} scale={foot.scale} squash={picture.squash} />
  );
  // What can be touched of a model ends at the picture's edge, though its art goes on.
  const isApart = figure && isCut;
  return (
    <>
      {isApart && <g transform={`translate(${foot.pixel})`}>{art}</g>}
      <g
        class={figure && !figure.ghost ? "mt-model" : undefined}
        transform={`translate(${dock ?? foot.pixel})`}
        data-hidden={(!figure && picture.isHidden(standing.foot)) || undefined}
        onPointerDown={() => figure && onTouch(figure.model)}
        {...attributes}
      >
        {/* Not a label, which would have to repeat any letters on the base. */}
        {figure && !attributes?.["aria-label"] && <title>{figure.name}</title>}
        {dock && <Docked piece={piece} from={dock} to={box.middle} />}
        {figure && !dock && <rect class="mt-touch" {...touch} />}
        {!isApart && art}
      </g>
    </>
  );
}

/** A model's outline within the picture, from its foot. */
function touchOf({ middle, size }: Box, picture: Point, foot: Point) {
  const span = (axis: 0 | 1) => {
    const half = size[axis] / 2 + SLOP;
    const [from, to] = [
      Math.max(0, middle[axis] - half),
      Math.min(picture[axis], middle[axis] + half),
    ];
    const isCut = from === 0 || to === picture[axis];
    return { start: from - foot[axis], length: Math.max(0, to - from), isCut };
  };
  const [across, down] = [span(0), span(1)];
  return {
    ...{ x: across.start, y: down.start, width: across.length, height: down.length },
    rx: Math.min(across.length, down.length) / 2,
    isCut: across.isCut || down.isCut,
  };
}

function Art({ piece, scale, squash = 1 }: { piece: Piece; scale: number; squash?: number }) {
  return (
    <g
      class="mt-art"
      transform={`scale(${scale} ${scale * squash})`}
      style={{ "--pixel": `${1 / scale}px` }}
    >
      {piece.art}
    </g>
  );
}

function Docked({ piece, from, to }: { piece: Piece; from: Point; to: Point }) {
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const isToken = hasToken(piece);
  return (
    <g class="mt-docked" data-side={piece.figure?.side}>
      <path
        d={DOCK.arrowhead}
        transform={`rotate(${degrees}) translate(${isToken ? DOCK.token + 2 : 0})`}
      />
      {isToken && <circle r={DOCK.token + 2} />}
      {isToken && <Art piece={piece} scale={DOCK.token / piece.radius} />}
    </g>
  );
}

/** The outlines of the terrain that can be asked about. */
export function Features({ picture: { scene, lens } }: { picture: Picture }) {
  return scene.terrain.map(({ corners, height, attributes }, index) => {
    const ends = corners.flatMap(([x, y]) =>
      [0, height].map((z) => lens.project([x, y, z])?.pixel),
    );
    return (
      attributes &&
      ends.every(Boolean) && (
        <g key={index} class="mt-feature" {...attributes}>
          <polygon points={outline(hull(ends as Point[]))} />
        </g>
      )
    );
  });
}
