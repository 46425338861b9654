/** What the 3D view's meshes have in common: how they are made, ordered, kept and freed. */
import { BufferGeometry, Float32BufferAttribute, Group, type Mesh, type Object3D } from "three";
import type { Point } from "../shapes";
import { legsOf, type Vector } from "../space";

/** What is drawn later is drawn over, wherever it is not hidden. */
export const ORDER = {
  table: 0,
  terrain: 1,
  areas: 2,
  lines: 3,
  throughWalls: 4,
  models: 5,
  mist: 6,
};

/** The triangles of a flat convex outline. */
export function fan(corners: Point[], z: number): Vector[] {
  const [first, ...rest] = corners.map(([x, y]): Vector => [x, y, z]);
  return first ? legsOf(rest).flatMap(([a, b]) => [first, a, b]) : [];
}

/** The triangles of an upright wall. The first, second and fourth corners are at its foot. */
export const wall = (a: Point, b: Point, low: number, high: number): Vector[] => [
  [...a, low],
  [...b, low],
  [...b, high],
  [...a, low],
  [...b, high],
  [...a, high],
];

export const geometryOf = (vertices: Vector[]) =>
  new BufferGeometry().setAttribute("position", new Float32BufferAttribute(vertices.flat(), 3));

export function ordered<Thing extends Object3D>(renderOrder: number, thing: Thing) {
  return Object.assign(thing, { renderOrder });
}

/** A group whose members are made when they are first wanted, and freed when they no longer are. */
export class Kept extends Group {
  private members = new Map<string, Object3D>();

  /** Each member's key says all about it, so one that differs is another. */
  keep(wanted: [key: string, make: () => Object3D][]) {
    const last = this.members;
    this.members = new Map();
    for (const [key, make] of wanted) {
      if (!this.members.has(key)) this.members.set(key, last.get(key) ?? make());
    }
    for (const [key, member] of last) {
      if (!this.members.has(key)) member.traverse((part) => (part as Mesh).geometry?.dispose());
    }
    this.clear();
    for (const member of this.members.values()) this.add(member);
  }
}
