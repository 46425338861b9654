/** One camera serves every view. The flat one is that camera overhead, and very far away. */
import type { Point } from "./shapes";
import { along, dot, legsOf, type Ray, towards, type Vector } from "./space";

export interface Camera {
  /** What lies in the middle of the picture. */
  at: Vector;
  /** The length there that fills the picture's shorter side. */
  span: number;
  /** Radians clockwise from north, and down from the horizon. */
  yaw: number;
  pitch: number;
  /** The span for each unit of distance from the eye. */
  spread: number;
}

export const OVERHEAD = { pitch: Math.PI / 2, spread: 1e-5 };
export const TILTED = { pitch: 0.78, spread: 0.55 };
/** Nothing is drawn that is nearer to the eye than this share of the camera's distance. */
export const NEAREST = 1 / 50;

/** A place in the picture, with the pixels that one unit of the table takes there. */
export interface Projected {
  pixel: Point;
  scale: number;
}

export function axesOfCamera({ yaw, pitch }: Camera) {
  const [sinYaw, cosYaw, sin, cos] = [
    Math.sin(yaw),
    Math.cos(yaw),
    Math.sin(pitch),
    Math.cos(pitch),
  ];
  const right: Vector = [cosYaw, -sinYaw, 0];
  const up: Vector = [sinYaw * sin, cosYaw * sin, cos];
  const ahead: Vector = [sinYaw * cos, cosYaw * cos, -sin];
  return { right, up, ahead };
}

export const distanceOf = ({ span, spread }: Camera) => span / spread;
export const eyeOf = (camera: Camera) =>
  along(camera.at, axesOfCamera(camera).ahead, -distanceOf(camera));

/** Goes between the table and a picture of some size, whose origin is at its top left. */
export function lensOf(camera: Camera, size: Point) {
  const { right, up, ahead } = axesOfCamera(camera);
  const [eye, distance] = [eyeOf(camera), distanceOf(camera)];
  const focal = Math.min(...size) / camera.spread;
  const depthOf = (place: Vector) => distance + dot(towards(camera.at, place), ahead);
  const nearest = distance * NEAREST;

  function inFront(place: Vector): Projected {
    const [offset, scale] = [towards(camera.at, place), focal / depthOf(place)];
    const [x, y] = [dot(offset, right) * scale, dot(offset, up) * scale];
    return { pixel: [size[0] / 2 + x, size[1] / 2 - y], scale };
  }

  return {
    ...{ camera, size, eye, focal },
    scale: focal / distance,
    /** What is behind the eye has no place in the picture. */
    project: (place: Vector) => (depthOf(place) < nearest ? undefined : inFront(place)),
    /** A path's pixels, with each leg cut off where it passes behind the eye. */
    trace: (path: Vector[]): [Point, Point][] =>
      legsOf(path).flatMap(([a, b]) => {
        const [pastA, pastB] = [depthOf(a) - nearest, depthOf(b) - nearest];
        if (pastA < 0 && pastB < 0) return [];
        const cut = along(a, towards(a, b), pastA / (pastA - pastB));
        return [[inFront(pastA < 0 ? cut : a).pixel, inFront(pastB < 0 ? cut : b).pixel]];
      }),
    rayThrough([x, y]: Point): Ray {
      const sideways = along(ahead, right, (x - size[0] / 2) / focal);
      return { from: eye, way: along(sideways, up, (size[1] / 2 - y) / focal) };
    },
  };
}

export type Lens = ReturnType<typeof lensOf>;

/** The camera after the table has been pulled along by so many pixels. */
export function panned(camera: Camera, size: Point, [x, y]: Point): Camera {
  const unit = camera.span / Math.min(...size);
  const onward: Vector = [Math.sin(camera.yaw), Math.cos(camera.yaw), 0];
  const aside = along(camera.at, axesOfCamera(camera).right, -x * unit);
  return { ...camera, at: along(aside, onward, (y * unit) / Math.sin(camera.pitch)) };
}

/** A camera whose eye is at a given place. */
export function gazing(eye: Vector, distance: number, way: Omit<Camera, "at" | "span">): Camera {
  const camera = { ...way, at: eye, span: distance * way.spread };
  return { ...camera, at: along(eye, axesOfCamera(camera).ahead, distance) };
}

/** Part of the way from one camera to another, turning the shorter way round. */
export function mixed(from: Camera, to: Camera, share: number): Camera {
  const mix = (a: number, b: number) => a + (b - a) * share;
  const turn = Math.atan2(Math.sin(to.yaw - from.yaw), Math.cos(to.yaw - from.yaw));
  return {
    at: along(from.at, towards(from.at, to.at), share),
    span: mix(from.span, to.span),
    yaw: from.yaw + turn * share,
    pitch: mix(from.pitch, to.pitch),
    spread: mix(from.spread, to.spread),
  };
}
