/** Where to put the camera so that given things are in the picture. */
import { axesOfCamera, type Camera, lensOf, mixed, OVERHEAD } from "./camera";
import { circle, clamped, type Disc, type Point, rectangle } from "./shapes";
import { along, dot, placeUnder, type Vector } from "./space";

/** Pixels left round what is framed, for its labels; and round the whole table. */
const MARGIN = 18;
const RIM = 4;
/** What is this near to the picture's edge counts as out of sight. */
const BRINK = 3;
/** Framing comes no closer than gives the smallest base this radius, which suits a finger. */
const BASE_PIXELS = 22;
/** Tilted, a table leaves much of a large picture empty, so the span may be as few radii as this. */
const TILTED_RADII = 20;
/** A picture that holds the action is kept, unless it could be this much closer. */
const WORTH_CLOSING_IN = { usually: 1.4, whenTiny: 1.1 };
const TINY_PIXELS = 9;
const HALVINGS = 24;

export interface Setting {
  /** Of the picture, in pixels. */
  size: Point;
  width: number;
  depth: number;
  /** Of the smallest base. */
  radius: number;
}

/** An upright cylinder: a model, or with no height a reach. */
export interface Volume extends Disc {
  z: number;
  height: number;
}

function extremesOf(volumes: Volume[], { width, depth }: Setting): Vector[] {
  return volumes.flatMap(({ x, y, z, radius, height }) => {
    const rim = circle([x, y], radius, 12);
    const onTable = rim.map(([x, y]): Vector => [clamped(x, 0, width), clamped(y, 0, depth), z]);
    return [...onTable, [x, y, z + height]];
  });
}

/** The nearest camera that looks the same way and has every point inside a margin. */
function fitted(camera: Camera, points: Vector[], size: Point, margin: number): Camera {
  const { right, up, ahead } = axesOfCamera(camera);
  const focal = Math.min(...size) / camera.spread;
  // Two opposite sides of the field of view close in until each touches a point.
  const closeIn = (axis: Vector, pixels: number) => {
    const slope = Math.max(pixels / 2 - margin, pixels / 4) / focal;
    const touching = (sign: number) =>
      Math.max(...points.map((point) => sign * dot(point, axis) - slope * dot(point, ahead)));
    return -(touching(1) + touching(-1)) / (2 * slope);
  };
  const onward = Math.min(closeIn(right, size[0]), closeIn(up, size[1]));
  // Two sides may now have room to spare, which is shared out evenly by halving.
  const evened = (axis: Vector) => {
    const offsets = points.map((point) => dot(point, axis));
    let [low, high] = [Math.min(...offsets), Math.max(...offsets)];
    for (let round = 0; round < HALVINGS; round++) {
      const aside = (low + high) / 2;
      const slopes = points.map(
        (point) => (dot(point, axis) - aside) / (dot(point, ahead) - onward),
      );
      if (Math.min(...slopes) + Math.max(...slopes) > 0) low = aside;
      else high = aside;
    }
    return (low + high) / 2;
  };
  const onAxis = along(along([0, 0, 0], right, evened(right)), up, evened(up));
  const eye = along(onAxis, ahead, onward);
  const distance = (Math.min(...points.map(([, , z]) => z)) - eye[2]) / ahead[2];
  return { ...camera, at: along(eye, ahead, distance), span: distance * camera.spread };
}

export function wholeTable(camera: Camera, { size, width, depth }: Setting): Camera {
  const corners = rectangle(0, 0, width, depth).map(([x, y]): Vector => [x, y, 0]);
  return fitted(camera, corners, size, camera.pitch === OVERHEAD.pitch ? RIM : 3 * RIM);
}

/** Overhead, no more of the picture is empty than must be. Tilted, its middle is on the table. */
export function keptOnTable(camera: Camera, { size, width, depth }: Setting): Camera {
  const unit = camera.span / Math.min(...size);
  const kept = (value: number, length: number, pixels: number) => {
    const half = camera.pitch === OVERHEAD.pitch ? (pixels / 2 - MARGIN) * unit : 0;
    return 2 * half >= length ? length / 2 : clamped(value, half, length - half);
  };
  const [x, y, z] = camera.at;
  return { ...camera, at: [kept(x, width, size[0]), kept(y, depth, size[1]), z] };
}

export function shows(camera: Camera, volumes: Volume[], setting: Setting, brink = BRINK): boolean {
  const { project, size } = lensOf(camera, setting.size);
  const isInside = (value: number, length: number) => value >= brink && value <= length - brink;
  return extremesOf(volumes, setting).every((point) => {
    const pixel = project(point)?.pixel;
    return pixel && isInside(pixel[0], size[0]) && isInside(pixel[1], size[1]);
  });
}

function around(camera: Camera, volumes: Volume[], setting: Setting, leastSpan: number): Camera {
  const close = fitted(camera, extremesOf(volumes, setting), setting.size, MARGIN);
  const [span, whole] = [Math.max(close.span, leastSpan), wholeTable(camera, setting)];
  if (span >= whole.span) return whole;
  const centred = { ...close, span };
  const filled = filledWithTable(centred, setting);
  const tries = [1, 0.75, 0.5, 0.25].map((share) => mixed(centred, filled, share));
  return tries.find((each) => shows(each, volumes, setting, MARGIN / 2)) ?? centred;
}

/** Moved in from the table's edges, so that the near half of the picture is not spent on nothing. */
function filledWithTable(camera: Camera, setting: Setting): Camera {
  if (camera.pitch === OVERHEAD.pitch) return keptOnTable(camera, setting);
  const [wide, tall] = setting.size;
  const { rayThrough } = lensOf(camera, setting.size);
  const pixels: Point[] = [
    [MARGIN, tall / 2],
    [wide - MARGIN, tall / 2],
    [wide / 2, tall - MARGIN],
  ];
  const seen = pixels.map((pixel) => placeUnder([], rayThrough(pixel), 0) ?? [0, 0]);
  const inwards = (axis: 0 | 1, length: number) => {
    const values = seen.map((point) => point[axis] ?? 0);
    return Math.max(0, -Math.min(...values)) - Math.max(0, Math.max(...values) - length);
  };
  return {
    ...camera,
    at: along(camera.at, [inwards(0, setting.width), inwards(1, setting.depth), 0], 1),
  };
}

/** As close on the action as is useful. A camera that nearly is so already does not stir. */
export function framed(camera: Camera, volumes: Volume[], setting: Setting): Camera {
  const radii = Math.min(...setting.size) / BASE_PIXELS;
  const isOverhead = camera.pitch === OVERHEAD.pitch;
  const leastSpan = setting.radius * (isOverhead ? radii : Math.min(radii, TILTED_RADII));
  const best = around(camera, volumes, setting, leastSpan);
  const isTiny = lensOf(camera, setting.size).scale * setting.radius < TINY_PIXELS;
  const worth = WORTH_CLOSING_IN[isTiny ? "whenTiny" : "usually"];
  const isNearEnough = Math.abs(Math.log(camera.span / best.span)) < Math.log(worth);
  return isNearEnough && shows(camera, volumes, setting) ? camera : best;
}

/** Moves only if something is out of sight, and never closer. */
export const including = (camera: Camera, volumes: Volume[], setting: Setting) =>
  shows(camera, volumes, setting) ? camera : around(camera, volumes, setting, camera.span);
