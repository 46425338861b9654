/** Areas and paths, laid over the terrain and painted as marks.css says. */
import { DoubleSide, Group, type Material, Mesh, MeshBasicMaterial } from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { flatOf, type Picture } from "../picture";
import type { Area, Line } from "../scene";
import { type Point, rectangle } from "../shapes";
import {
  between,
  clipped,
  closed,
  crossing,
  draped,
  legsOf,
  type Prism,
  type Vector,
} from "../space";
import { fan, geometryOf, Kept, ORDER, ordered, wall } from "./parts";
import { paintOf } from "./printing";

/** How far a standing area reaches past a solid of its own shape, as a share of the table's width. */
const SKIN = 1 / 1500;

interface Paints {
  fill?: MeshBasicMaterial;
  stroke?: LineMaterial;
}

export class Drapes extends Kept {
  private readonly paints = new Map<string, Paints>();

  constructor(private readonly probe: Element) {
    super();
  }

  /** `ground` changes whenever the terrain does. */
  show(marks: (Area | Line)[], { scene, solids, lens }: Picture, ground: string) {
    const table = rectangle(0, 0, scene.width, scene.depth);
    const built = (mark: Area | Line) => this.built(mark, solids, table, scene.width * SKIN);
    this.keep(marks.map((mark) => [ground + JSON.stringify(mark), () => built(mark)]));
    // They lie in one plane, so they are stacked as they were listed.
    this.children.forEach((group, index) => {
      for (const part of group.children) {
        part.renderOrder = Math.floor(part.renderOrder) + index / this.children.length;
      }
    });
    for (const { stroke } of this.paints.values()) {
      if (stroke)
        stroke.dashScale = Math.min(lens.scale, (8 * Math.min(...lens.size)) / scene.width);
    }
  }

  free() {
    this.keep([]);
    const materials: (Material | undefined)[] = [...this.paints.values()].flatMap(Object.values);
    for (const material of materials) material?.dispose();
  }

  private built(mark: Area | Line, solids: Prism[], table: Point[], skin: number) {
    const { fill, stroke } = this.paintsFor(mark);
    const { faces, legs } =
      mark.kind === "line"
        ? { faces: [], legs: legsOf(draped(solids, mark.points.map(flatOf))) }
        : mark.rise
          ? standing(mark.corners, mark.rise + skin)
          : lying(mark.corners, solids, table);
    const [group, isMist] = [new Group(), mark.kind === "area" && mark.rise];
    if (fill && faces.length) {
      group.add(ordered(isMist ? ORDER.mist : ORDER.areas, new Mesh(geometryOf(faces), fill)));
    }
    if (stroke && legs.length) {
      const line = new LineSegments2(new LineSegmentsGeometry().setPositions(legs.flat(2)), stroke);
      group.add(
        ordered(mark.kind === "line" ? ORDER.lines : ORDER.areas, line.computeLineDistances()),
      );
    }
    return group;
  }

  private paintsFor({ kind, tone, side }: Area | Line): Paints {
    const key = String([kind, tone, side]);
    const known = this.paints.get(key);
    if (known) return known;
    const { fill, stroke } = paintOf(this.probe, kind, tone, side);
    const veil = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };
    const [dashSize = 1, gapSize = 0] = stroke?.dashes ?? [];
    const paints = {
      fill: fill && new MeshBasicMaterial({ ...veil, color: fill.colour, opacity: fill.opacity }),
      stroke:
        stroke &&
        new LineMaterial({
          ...{ ...veil, dashSize, gapSize },
          ...{ color: stroke.colour, linewidth: stroke.width, dashed: true },
        }),
    };
    this.paints.set(key, paints);
    return paints;
  }
}

interface Shape {
  faces: Vector[];
  legs: [Vector, Vector][];
}

function standing(corners: Point[], height: number): Shape {
  const sides = legsOf(closed(corners));
  const rimAt = (z: number) => legsOf(closed(corners.map(([x, y]): Vector => [x, y, z])));
  return {
    faces: [...fan(corners, height), ...sides.flatMap(([a, b]) => wall(a, b, 0, height))],
    legs: [...rimAt(0), ...rimAt(height)],
  };
}

/** On the table as far as its edge, and again on each roof that it covers. */
function lying(corners: Point[], solids: Prism[], table: Point[]): Shape {
  const levels = [{ corners: table, height: 0 }, ...solids];
  const legs = legsOf(closed(corners)).flatMap(([a, b]) => {
    const { enters = 1, leaves = 0 } = crossing(table, a, [b[0] - a[0], b[1] - a[1]]) ?? {};
    const [from, to] = [Math.max(0, enters), Math.min(1, leaves)];
    return from < to ? legsOf(draped(solids, [between(a, b, from), between(a, b, to)])) : [];
  });
  return {
    faces: levels.flatMap((level) => fan(clipped(corners, level.corners), level.height)),
    legs,
  };
}
