/** The table and its terrain. Light and shade are worked out once, here, and not in each frame. */
import {
  CanvasTexture,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
} from "three";
import { type Feature, type Scene, solidsOf } from "../scene";
import { apart, clamped, middleOf, type Point, rectangle } from "../shapes";
import { between, closed, edgesOf, hull, legsOf, type Prism, type Vector } from "../space";
import { fan, geometryOf, Kept, ORDER, ordered, wall } from "./parts";

/** Where the shadow of a point one unit high falls. Both sides' walls get some light. */
const SHADOW: Point = [0.5, 0.2];
const PLAIN_WALL = "#a59c88";
const LACQUER = "#2b1d17";
const GILT = "#b8923a";
const TIMBER = "#5d4326";
/** As shares of the table's width. */
const RIM = 1 / 70;
const LADDER = { half: 1 / 110, bar: 1 / 600, rung: 1 / 90 };
/** An outline with more corners than this is round, and its walls have no upright edges. */
const MOST_SHARP_CORNERS = 8;

/** Triangles, each of whose corners has its own colour. */
class Painted {
  readonly vertices: Vector[] = [];
  private readonly colours: number[] = [];

  add(vertices: Vector[], colour: string, light: (vertex: Vector) => number) {
    const { r, g, b } = new Color(colour);
    this.vertices.push(...vertices);
    this.colours.push(...vertices.flatMap((at) => [r, g, b].map((part) => part * light(at))));
  }

  /** They darken towards their feet, and on the side away from the sun. */
  addWalls({ corners, height }: Prism, bands: NonNullable<Feature["bands"]>, foot = 0) {
    const levels = legsOf([0, ...bands.map(([, upTo]) => upTo)]);
    for (const { from, to, out } of edgesOf(corners)) {
      const facing = -(out[0] * SHADOW[0] + out[1] * SHADOW[1]) / Math.hypot(...SHADOW);
      const light = ([, , z]: Vector) =>
        (0.82 + 0.17 * facing) * (0.84 + (0.16 * (z - foot)) / height);
      levels.forEach(([low, high], index) => {
        const band = wall(from, to, foot + low * height, foot + high * height);
        this.add(band, bands[index]?.[0] ?? PLAIN_WALL, light);
      });
    }
  }

  geometry() {
    return geometryOf(this.vertices).setAttribute(
      "color",
      new Float32BufferAttribute(this.colours, 3),
    );
  }
}

export class Terrain extends Kept {
  private readonly flat = { side: DoubleSide };
  // What lies on the table can then never sink into it.
  private readonly floor = new MeshBasicMaterial({ ...this.flat, depthWrite: false });
  private readonly rim = new MeshBasicMaterial({
    ...this.flat,
    vertexColors: true,
    depthWrite: false,
  });
  private readonly behindLines = {
    polygonOffset: true,
    polygonOffsetFactor: 2,
    polygonOffsetUnits: 2,
  };
  private readonly roofs = new MeshBasicMaterial({ ...this.flat, ...this.behindLines });
  private readonly walls = new MeshBasicMaterial({
    ...this.flat,
    ...this.behindLines,
    vertexColors: true,
  });
  private readonly edges = new LineBasicMaterial({
    color: "#2a211b",
    transparent: true,
    opacity: 0.55,
  });

  get isPrinted() {
    return this.floor.map !== null;
  }

  show(scene: Scene, key: string) {
    this.keep([[key, () => this.built(scene)]]);
  }

  /** The floor and the roofs share one picture of the table from above. */
  print(canvas: HTMLCanvasElement, scene: Scene) {
    castShadows(canvas, scene);
    this.floor.map?.dispose();
    const map = Object.assign(new CanvasTexture(canvas), { flipY: false, anisotropy: 4 });
    for (const material of [this.floor, this.roofs])
      Object.assign(material, { map, needsUpdate: true });
  }

  free() {
    this.keep([]);
    this.floor.map?.dispose();
    for (const material of [this.floor, this.rim, this.roofs, this.walls, this.edges])
      material.dispose();
  }

  private built({ width, depth, terrain }: Scene) {
    const solids = solidsOf(terrain);
    const mapped = (vertices: Vector[]) => {
      const uv = vertices.flatMap(([x, y]) => [x / width, y / depth]);
      return geometryOf(vertices).setAttribute("uv", new Float32BufferAttribute(uv, 2));
    };
    const walls = new Painted();
    for (const solid of solids) walls.addWalls(solid, solid.bands ?? [[PLAIN_WALL, 1]]);
    for (const ladder of terrain.filter(({ isLadder }) => isLadder))
      addLadder(walls, ladder, solids, width);
    const roofs = solids.flatMap(({ corners, height }) => fan(corners, height));
    return new Group().add(
      ordered(ORDER.table - 1, new Mesh(rimOf(width, depth), this.rim)),
      ordered(ORDER.table, new Mesh(mapped(fan(rectangle(0, 0, width, depth), 0)), this.floor)),
      ordered(ORDER.terrain, new Mesh(mapped(roofs), this.roofs)),
      ordered(ORDER.terrain, new Mesh(walls.geometry(), this.walls)),
      ordered(ORDER.terrain, new LineSegments(geometryOf(solids.flatMap(outlineOf)), this.edges)),
    );
  }
}

/** A lacquered frame with a gilt line, drawn from the bottom up. */
function rimOf(width: number, depth: number) {
  const [painted, rim] = [new Painted(), width * RIM];
  const grown = (by: number) => rectangle(-by, -by, width + by, depth + by);
  painted.addWalls(
    { corners: grown(rim), height: 2 * rim },
    [
      [LACQUER, 0.9],
      [GILT, 1],
    ],
    -2 * rim,
  );
  painted.add(fan(grown(rim), 0), LACQUER, () => 1.25);
  painted.add(fan(grown(rim / 5), 0), GILT, () => 1);
  return painted.geometry();
}

function outlineOf({ corners, height }: Prism): Vector[] {
  const rim = legsOf(closed(corners.map(([x, y]): Vector => [x, y, height]))).flat();
  const uprights = corners.flatMap(([x, y]) => [0, height].map((z): Vector => [x, y, z]));
  return corners.length > MOST_SHARP_CORNERS ? rim : [...rim, ...uprights];
}

function addLadder(painted: Painted, ladder: Feature, solids: Prism[], width: number) {
  const at = middleOf(ladder.corners);
  const leanings = solids
    .flatMap(({ corners }) => edgesOf(corners))
    .map(({ from, to, out }) => {
      const along = (at[0] - from[0]) * (to[0] - from[0]) + (at[1] - from[1]) * (to[1] - from[1]);
      return { out, foot: between(from, to, clamped(along / apart(from, to) ** 2, 0, 1)) };
    });
  const [nearest] = leanings.sort((a, b) => apart(a.foot, at) - apart(b.foot, at));
  if (!nearest) return;
  const { foot, out } = nearest;
  const [half, bar, rung] = [LADDER.half * width, LADDER.bar * width, LADDER.rung * width];
  const addBar = (left: number, right: number, low: number, height: number) => {
    const corners = rectangle(left, bar, right, 3 * bar).map(
      ([aside, off]): Point => [
        foot[0] - out[1] * aside + out[0] * off,
        foot[1] + out[0] * aside + out[1] * off,
      ],
    );
    const colour = ladder.bands?.[0]?.[0] ?? TIMBER;
    painted.addWalls({ corners, height }, [[colour, 1]], low);
    painted.add(fan(corners, low + height), colour, () => 1.2);
  };
  for (const aside of [-half, half]) addBar(aside - bar, aside + bar, 0, ladder.height + rung / 2);
  for (let z = rung / 2; z < ladder.height; z += rung) addBar(-half, half, z, 1.5 * bar);
}

/** Each solid shades the table, and the roofs that are lower than its own. */
function castShadows(canvas: HTMLCanvasElement, { width, depth, terrain }: Scene) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const solids = solidsOf(terrain);
  const pathOf = (corners: Point[]) => `M${corners.join("L")}Z`;
  pen.scale(canvas.width / width, canvas.height / depth);
  pen.fillStyle = "#2a180b42";
  for (const { corners, height } of solids) {
    pen.save();
    for (const taller of solids.filter((other) => other.height >= height)) {
      pen.clip(
        new Path2D(pathOf(rectangle(0, 0, width, depth)) + pathOf(taller.corners)),
        "evenodd",
      );
    }
    const cast = corners.map(([x, y]): Point => [x + SHADOW[0] * height, y + SHADOW[1] * height]);
    pen.fill(new Path2D(pathOf(hull([...corners, ...cast]))));
    pen.restore();
  }
}
