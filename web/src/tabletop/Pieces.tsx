/** The things on the table as elements of the page, so that both views are touched alike. */
import { useEffect, useRef } from "preact/hooks";
import type { Projected } from "./camera";
import type { Box } from "./labelling";
import type { Picture, Standing } from "./picture";
import { isLit, type Piece } from "./scene";
import { apart, clamped, outline, type Point } from "./shapes";
import { hull } from "./space";

/** Pixels round a model that still count as touching it. */
const SLOP = 2;
const DOCK = { inset: 7, token: 10, arrowhead: "M6 0L-4 6V-6Z" };

interface Props {
  picture: Picture;
  /** Whether models that are out of the picture are shown at its edge. */
  isDocking: boolean;
  onTouch: (model: string) => void;
}

export function Pieces({ picture, isDocking, onTouch }: Props) {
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
      {stacked.map((each) => {
        const { id, figure, attributes } = each.piece;
        const [foot, box] = [lens.project(each.foot), picture.boxOfPiece(each)];
        if (!foot || !box) return null;
        const dock = isDocking ? dockOf(each.piece, box, lens.size) : undefined;
        return (
          <g
            key={id}
            class={figure && !figure.ghost ? "mt-model" : undefined}
            transform={`translate(${dock ?? foot.pixel})`}
            data-hidden={(!figure && picture.isHidden(each.foot)) || undefined}
            onPointerDown={() => figure && onTouch(figure.model)}
            {...attributes}
          >
            {/* Not a label, which would have to repeat any letters on the base. */}
            {figure && !attributes?.["aria-label"] && <title>{figure.name}</title>}
            {dock ? (
              <Docked piece={each.piece} from={dock} to={box.middle} />
            ) : (
              <InView piece={each.piece} {...{ picture, foot, box }} />
            )}
          </g>
        );
      })}
    </g>
  );
}

interface InViewProps {
  piece: Piece;
  picture: Picture;
  foot: Projected;
  box: Box;
}

/** In 3D a model is drawn on the canvas beneath, and only its outline is here. */
function InView({ piece, picture, foot, box }: InViewProps) {
  const [width, height] = [box.size[0] + 2 * SLOP, box.size[1] + 2 * SLOP];
  const [x, y] = [box.middle[0] - foot.pixel[0], box.middle[1] - foot.pixel[1]];
  return (
    <>
      {piece.figure && (
        <rect
          class="mt-touch"
          {...{ x: x - width / 2, y: y - height / 2, width, height }}
          rx={Math.min(width, height) / 2}
        />
      )}
      {!(piece.figure && picture.isSolid) && (
        <Art piece={piece} scale={foot.scale} squash={picture.squash} />
      )}
    </>
  );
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

/** Where at the picture's edge a model waits that is out of it. One that is lit is never cut. */
function dockOf(piece: Piece, { middle, size }: Box, picture: Point): Point | undefined {
  const isWanted = isLit(piece) && !piece.figure?.ghost;
  const within = (inset: (axis: 0 | 1) => number) =>
    ([0, 1] as const).map((axis) =>
      clamped(middle[axis], inset(axis), picture[axis] - inset(axis)),
    ) as Point;
  const isOut =
    apart(
      within((axis) => (isWanted ? size[axis] / 2 : 0)),
      middle,
    ) > 0;
  return piece.figure && isOut ? within(() => (isWanted ? DOCK.token + 8 : DOCK.inset)) : undefined;
}

/** An arrowhead that points to it, and if it can be chosen, a small token to touch. */
function Docked({ piece, from, to }: { piece: Piece; from: Point; to: Point }) {
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const isToken = isLit(piece) && !piece.figure?.ghost;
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
