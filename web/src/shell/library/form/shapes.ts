/** Reading a JSON Schema, as far as a form needs to. Only the engine judges a value. */

export interface Shape {
  $ref?: string;
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: (string | number)[];
  anyOf?: Shape[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  items?: Shape;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: Shape | boolean;
  propertyNames?: Shape;
  $defs?: Record<string, Shape>;
}

export type Table = Record<string, unknown>;
export type Content = Record<string, Table>;

export const PICTURE = "#/$defs/Picture";

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** What a shape refers to, under its own title and description. */
export const resolved = (root: Shape, shape: Shape): Shape =>
  shape.$ref ? { ...root.$defs?.[shape.$ref.replace("#/$defs/", "")], ...shape } : shape;

/** The shape of a table's values, where any key may be given. */
export const valuesOf = ({ additionalProperties: values }: Shape) =>
  typeof values === "object" ? values : undefined;

export const entryShapeOf = (section: Shape): Shape =>
  valuesOf(section) ?? Object.values(section.properties ?? {})[0] ?? {};

/** What a field holds when it has just been added. */
export function blank(root: Shape, given: Shape): unknown {
  const shape = resolved(root, given);
  if (shape.default !== undefined && shape.type !== "array") return shape.default;
  if (shape.anyOf?.[0]) return blank(root, shape.anyOf[0]);
  if (shape.enum) return shape.enum[0];
  switch (shape.type) {
    case "object": {
      const fields = Object.entries(shape.properties ?? {});
      const needed = fields.filter(([key]) => shape.required?.includes(key));
      return Object.fromEntries(needed.map(([key, field]) => [key, blank(root, field)]));
    }
    case "array":
      return Array.from({ length: shape.minItems ?? 0 }, () => blank(root, shape.items ?? {}));
    case "boolean":
      return false;
    case "string":
      return "";
    default:
      return Math.min(Math.max(1, shape.minimum ?? 1), shape.maximum ?? 1);
  }
}

export function fits(shape: Shape, value: unknown) {
  if (shape.type === "array") return Array.isArray(value);
  if (shape.type !== "object") return typeof value === shape.type?.replace("integer", "number");
  return isTable(value) && (shape.required ?? []).every((key) => key in value);
}

/** A number however it was typed, or else the text itself, for the engine to refuse. */
export function numberIn(text: string) {
  const plain = text.normalize("NFKC").replace(/[−ー]/, "-").trim();
  if (plain === "") return undefined;
  return /^[+-]?\d{1,9}(\.\d*)?$/.test(plain) ? Number(plain) : text;
}

/** The keys and indices in a fault's place, such as `cards.ox.abilities[0].cost`. */
export const stepsOf = (place = "") => place.match(/[^.[\]]+/g) ?? [];
