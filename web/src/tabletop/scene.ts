/** How a game describes its table, once, for both the flat view and the 3D view to draw. */
import type { ComponentChildren, JSX } from "preact";
import type { Disc, Point } from "./shapes";
import type { Prism, Vector } from "./space";
import type { Viewpoint } from "./types";

/** Without a height, it lies on whatever is there. */
export type Place = Point | Vector;

type Attributes = JSX.SVGAttributes<SVGGElement> & { [data: `data-${string}`]: unknown };

export interface Scene {
  width: number;
  depth: number;
  /** Whether the north edge is the one nearest the player. */
  turned: boolean;
  /** The table from above, as SVG in its own coordinates. In 3D it is the floor and the roofs. */
  ground: ComponentChildren;
  terrain: Feature[];
  /** Later ones lie on top. */
  pieces: Piece[];
  marks: Mark[];
  /** What the camera should frame. With nothing here, it stays where it is. */
  acting: Disc[];
  /** What the zoom button closes in on. */
  focus?: Point;
  /** Whose eyes to look from: a model that is acting, or else one of this side's. */
  eyes?: { side: number; acting?: Viewpoint };
}

export interface Feature extends Prism {
  /** The colours of its walls from the foot up, each with the share of the height where it ends. */
  bands?: [colour: string, upTo: number][];
  /** It is a ladder whose foot is in its middle. It leans on the nearest wall and hides nothing. */
  isLadder?: boolean;
  attributes?: Attributes;
}

/** Something that has a place of its own, and that may be touched. */
export interface Piece {
  id: string;
  at: Point;
  radius: number;
  /** From above, centred on the origin, in the table's unit. */
  art: ComponentChildren;
  /** Without one, it lies flat in 3D too. */
  figure?: Figure;
  attributes?: Attributes;
}

/** A model, which in 3D is a standee on its base. */
export interface Figure {
  /** Its name in the engine, and for people. */
  model: string;
  name: string;
  side: number;
  height: number;
  /** A glyph or letters of the given size, centred on the origin. */
  picture: (size: number) => ComponentChildren;
  /** The share that it has left. */
  health?: number;
  /** Written under it however small it is. A nameplate gives way in a crowd, and a tag does not. */
  tag?: Chip;
  nameplate?: Chip;
  /** Added once there is room. */
  badges?: Chip[];
  isActive?: boolean;
  /** The prompt or a panel speaks of it. */
  isMarked?: boolean;
  isTarget?: boolean;
  isSpent?: boolean;
  /** In 3D, what is behind it shows through. */
  isFaint?: boolean;
  /** It is only planned, and the plan is legal or not. */
  ghost?: "legal" | "refused";
}

/** A word or a picture in a label. */
export interface Chip {
  text?: string;
  icon?: { path?: string; of?: string };
  tone?: string;
}

/** A mark's `tone` is styled once, in CSS, for both views: see marks.css. */
interface Toned {
  tone: string;
  side?: number;
}

/** A convex shape that is draped over the terrain, or that stands `rise` high from the table. */
export interface Area extends Toned {
  kind: "area";
  corners: Point[];
  rise?: number;
}

/** It follows the ground, unless it `isAloft` and runs straight from body to body. */
export interface Line extends Toned {
  kind: "line";
  points: Place[];
  text?: string;
  isAloft?: boolean;
  tip?: "arrow" | "cross";
  /** Seconds until it appears. */
  delay?: number;
}

/** It stands clear of the model at its place, or of a base of this `radius`. */
export interface Label extends Partial<Toned> {
  kind: "label";
  at: Place;
  text: string;
  radius?: number;
  /** Where there is no room for all, the lowest are left out. It is 2 unless given. */
  rank?: number;
  isBelow?: boolean;
}

/** A hit's flash. It plays once for each `id`. */
export interface Burst {
  kind: "burst";
  id: string;
  at: Place;
  radius: number;
  delay?: number;
}

export type Mark = Area | Line | Label | Burst;

type Unsure<Thing> = Thing | Thing[] | false | null | undefined | 0 | "";

/** The things of a list in which some are left out by `&&`, and some come in lists of their own. */
export const present = <Thing extends object>(...things: Unsure<Unsure<Thing>>[]) =>
  things.flat(2).filter(Boolean) as Thing[];

export const only = <Kind extends Mark["kind"]>(kind: Kind, marks: Mark[]) =>
  marks.filter((mark): mark is Extract<Mark, { kind: Kind }> => mark.kind === kind);

export const isLit = ({ attributes }: Piece) => Boolean(attributes?.["data-lit"]);

export const discOfPiece = ({ at: [x, y], radius }: Piece): Disc => ({ x, y, radius });

/** What stops a line of sight, and can be stood on. */
export const solidsOf = (terrain: Feature[]) =>
  terrain.filter(({ height, isLadder }) => height > 0 && !isLadder);
