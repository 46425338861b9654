/** Heights and convex outlines, as far as drawing and pointing need them. Rules never use these. */
import { apart, middleOf, type Point } from "./shapes";

/** x, y, and the height above the table. */
export type Vector = [number, number, number];

/** A convex outline that rises from the table. */
export interface Prism {
  corners: Point[];
  height: number;
}

export interface Ray {
  from: Vector;
  way: Vector;
}

export interface Edge {
  from: Point;
  to: Point;
  /** The unit vector that leads out of the outline. */
  out: Point;
}

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const along = (from: Vector, way: Vector, by: number): Vector => [
  from[0] + way[0] * by,
  from[1] + way[1] * by,
  from[2] + way[2] * by,
];
export const towards = (from: Vector, to: Vector) => along(to, from, -1);
export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** Each item with the next. */
export const legsOf = <Item>(items: Item[]) =>
  items.slice(1).map((item, index): [Item, Item] => [items[index] as Item, item]);
export const closed = <Item>(items: Item[]) => [...items, ...items.slice(0, 1)];

const knownEdges = new WeakMap<Point[], Edge[]>();

export function edgesOf(corners: Point[]): Edge[] {
  const known = knownEdges.get(corners);
  if (known) return known;
  const middle = middleOf(corners);
  const edges = legsOf(closed(corners)).flatMap(([from, to]): Edge[] => {
    const length = apart(from, to);
    const [x, y] = [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
    const isInward = x * (middle[0] - from[0]) + y * (middle[1] - from[1]) > 0;
    return length ? [{ from, to, out: isInward ? [-x, -y] : [x, y] }] : [];
  });
  knownEdges.set(corners, edges);
  return edges;
}

/** How far a point lies outside an edge. It is negative on the inner side. */
export const beyond = ({ from, out }: Edge, at: Point) =>
  (at[0] - from[0]) * out[0] + (at[1] - from[1]) * out[1];

/** The height of the ground at a point. */
export const levelAt = (solids: Prism[], at: Point) =>
  solids.reduce(
    (level, { corners, height }) =>
      height > level && edgesOf(corners).every((edge) => beyond(edge, at) <= 1e-6) ? height : level,
    0,
  );

/** At what multiples of `way` an endless line enters and leaves an outline, and by which edge. */
export function crossing(corners: Point[], from: Point, way: Point) {
  let [enters, leaves] = [-Infinity, Infinity];
  let by: Edge | undefined;
  for (const edge of edgesOf(corners)) {
    const [outside, rate] = [beyond(edge, from), way[0] * edge.out[0] + way[1] * edge.out[1]];
    if (rate === 0 && outside > 0) return undefined;
    if (rate > 0) leaves = Math.min(leaves, -outside / rate);
    if (rate < 0 && -outside / rate > enters) [enters, by] = [-outside / rate, edge];
  }
  return enters < leaves ? { enters, leaves, by } : undefined;
}

/** A path laid over the terrain: it climbs each wall that it meets, and comes down again. */
export function draped(solids: Prism[], path: Point[]): Vector[] {
  return legsOf(path).flatMap(([from, to]) => {
    const cuts = solids.flatMap(({ corners }) => {
      const found = crossing(corners, from, [to[0] - from[0], to[1] - from[1]]);
      return found ? [found.enters, found.leaves].filter((cut) => cut > 0 && cut < 1) : [];
    });
    return legsOf([0, ...cuts.sort((a, b) => a - b), 1]).flatMap(([start, end]): Vector[] => {
      const level = levelAt(solids, between(from, to, (start + end) / 2));
      return [start, end].map((share) => [...between(from, to, share), level]);
    });
  });
}

/** The part of a convex outline that lies inside another. */
export const clipped = (corners: Point[], window: Point[]) =>
  edgesOf(window).reduce(
    (kept, edge) =>
      legsOf(closed(kept)).flatMap(([a, b]) => {
        const [outA, outB] = [beyond(edge, a), beyond(edge, b)];
        const cut = outA > 0 !== outB > 0 ? [between(a, b, outA / (outA - outB))] : [];
        return outA > 0 ? cut : [a, ...cut];
      }),
    corners,
  );

/** The smallest convex outline round some points. */
export function hull(points: Point[]): Point[] {
  const turnsLeft = (a: Point, b: Point, c: Point) =>
    (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
  const half = (sorted: Point[]) => {
    const kept: Point[] = [];
    for (const point of sorted) {
      while (kept.length > 1 && !turnsLeft(...(kept.slice(-2) as [Point, Point]), point))
        kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** Where a ray first meets a solid, as a multiple of its `way`, and the wall if it is not a roof. */
function firstStruck(solids: Prism[], { from, way }: Ray) {
  let first: { after: number; height: number; wall?: Edge } | undefined;
  for (const { corners, height } of solids) {
    const across = crossing(corners, [from[0], from[1]], [way[0], way[1]]);
    if (!across) continue;
    const atRoof = (height - from[2]) / way[2];
    const after = way[2] < 0 ? Math.max(across.enters, atRoof) : across.enters;
    const until = way[2] < 0 ? across.leaves : Math.min(across.leaves, atRoof);
    if (after > 0 && after < until && after < (first?.after ?? Infinity)) {
      first = { after, height, wall: after === across.enters ? across.by : undefined };
    }
  }
  return first;
}

export const isHidden = (solids: Prism[], eye: Vector, at: Vector) =>
  (firstStruck(solids, { from: eye, way: towards(eye, at) })?.after ?? 1) < 1 - 1e-9;

/**
 * The place that is pointed at, unless it is the sky. Nothing stands on a wall, so its lower half
 * means its foot and its upper half its roof, each with `room` for a base.
 */
export function placeUnder(solids: Prism[], ray: Ray, room: number): Point | undefined {
  const toTable = ray.way[2] < 0 ? -ray.from[2] / ray.way[2] : Infinity;
  const struck = firstStruck(solids, ray);
  const after = Math.min(toTable, struck?.after ?? Infinity);
  if (after === Infinity) return undefined;
  const [x, y, z] = along(ray.from, ray.way, after);
  if (!struck?.wall || after === toTable) return [x, y];
  const step = z < struck.height / 2 ? room : -room;
  return [x + struck.wall.out[0] * step, y + struck.wall.out[1] * step];
}
