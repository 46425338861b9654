/** A scene as it appears through a lens: where in the picture its pieces and marks fall. */
import type { Lens } from "./camera";
import { docked, isInside } from "./docking";
import type { Volume } from "./framing";
import type { Box } from "./labelling";
import { isLit, type Line, type Piece, type Place, type Scene, solidsOf } from "./scene";
import { apart, type Disc, type Point } from "./shapes";
import { draped, isHidden, levelAt, type Vector } from "./space";

/** Shots and flashes meet a model at this share of its height. */
const CHEST = 0.6;

/** A piece where it is just now, which is not its own place while it slides. */
export interface Standing {
  piece: Piece;
  foot: Vector;
}

/** At the picture's edge a model is an arrowhead, with a small token if it can be chosen. */
export const hasToken = (piece: Piece) => isLit(piece) && !piece.figure?.ghost;
const dockSize = (piece: Piece) => (hasToken(piece) ? 34 : 14);

export const flatOf = ([x, y]: Place): Point => [x, y];

/** The piece that is a model and covers a place. A planned one comes first, as it lies on top. */
const modelAt = (pieces: Piece[], at: Point) =>
  pieces.findLast((piece) => piece.figure && apart(piece.at, at) <= piece.radius + 1);

export function volumeOf({ terrain, pieces }: Scene, disc: Disc): Volume {
  const at: Point = [disc.x, disc.y];
  const height = modelAt(pieces, at)?.figure?.height ?? 0;
  return { ...disc, z: levelAt(solidsOf(terrain), at), height };
}

interface Seeing {
  lens: Lens;
  isSolid: boolean;
  /** Whether models that are out of the picture wait at its edge. */
  isDocking: boolean;
  now: (of: Piece) => Point;
}

export function pictureOf(scene: Scene, { lens, isSolid, isDocking, now }: Seeing) {
  const solids = isSolid ? solidsOf(scene.terrain) : [];
  const onGround = (place: Place): Vector =>
    place.length === 3 ? place : [...place, levelAt(solids, place)];
  const standing = scene.pieces.map((piece): Standing => ({ piece, foot: onGround(now(piece)) }));
  /** How tall a circle on the table is drawn, for its width. */
  const squash = Math.max(0.15, Math.sin(lens.camera.pitch));

  function boxOf(foot: Vector, radius: number, height: number): Box | undefined {
    const [low, high] = [lens.project(foot), lens.project([foot[0], foot[1], foot[2] + height])];
    if (!low || !high) return undefined;
    const [[x, y], half] = [low.pixel, radius * low.scale];
    const [top, bottom] = [Math.min(high.pixel[1], y - half * squash), y + half * squash];
    return {
      middle: [(x + high.pixel[0]) / 2, (top + bottom) / 2],
      size: [2 * half + Math.abs(x - high.pixel[0]), bottom - top],
    };
  }

  const trueBox = ({ piece, foot }: Standing) =>
    boxOf(foot, piece.radius, piece.figure?.height ?? 0);
  const away = standing
    .filter(({ piece }) => isDocking && piece.figure)
    .toSorted((a, b) => dockSize(b.piece) - dockSize(a.piece))
    .flatMap((each) => {
      const [middle, side] = [trueBox(each)?.middle, dockSize(each.piece)];
      return middle && !isInside(middle, lens.size)
        ? { each, middle, size: [side, side] as Point }
        : [];
    });
  const docks = new Map(docked(away, lens.size).map((box, index) => [away[index]?.each, box]));
  const boxOfPiece = (each: Standing) => docks.get(each) ?? trueBox(each);

  function aloft(place: Place): Vector {
    if (place.length === 3) return place;
    // A model that a shot has just destroyed is gone, so another's height stands in.
    const model = modelAt(scene.pieces, place) ?? scene.pieces.find(({ figure }) => figure);
    return [...place, levelAt(solids, place) + CHEST * (model?.figure?.height ?? 0)];
  }

  return {
    ...{
      scene,
      lens,
      isSolid,
      solids,
      standing,
      squash,
      onGround,
      aloft,
      docks,
      trueBox,
      boxOfPiece,
    },
    isHidden: (place: Vector) => isHidden(solids, lens.eye, place),
    pathOf: ({ points, isAloft }: Line) =>
      isAloft ? points.map(aloft) : draped(solids, points.map(flatOf)),
    /** What a label for a place must stand clear of. */
    boxAt(place: Place, radius = 0) {
      const model = standing.findLast(({ piece }) => piece.figure && `${piece.at}` === `${place}`);
      return model ? boxOfPiece(model) : boxOf(onGround(place), radius, 0);
    },
  };
}

export type Picture = ReturnType<typeof pictureOf>;
