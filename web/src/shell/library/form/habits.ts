/** What a schema does not say, and a game's content shows: how its entries are usually written. */
import type { Vocabulary } from "../../../ui/game";
import type { Message } from "../../../ui/protocol";
import {
  type Content,
  isTable,
  PICTURE,
  resolved,
  type Shape,
  type Table,
  valuesOf,
} from "./shapes";

const USUAL_SHARE = 0.3;
/** A word of the vocabulary or an id, as against a name or a sentence. */
const WORD = /^[a-z][a-z0-9_]*$/;

export interface Habits {
  /** For each shape of free text, the words that stand there. A table's are its keys. */
  words: Map<Shape, Set<string>>;
  /** The fields that many records fill in. */
  usual: Set<Shape>;
  /** The game's own wording of a shape's words, where it has one. */
  meanings: Map<Shape, Record<string, Message>>;
}

export function habitsOf(root: Shape, content: Content, vocabulary: Vocabulary = {}): Habits {
  const words = new Map<Shape, Set<string>>();
  const note = (shape: Shape, word: string) =>
    words.set(shape, (words.get(shape) ?? new Set<string>()).add(word));
  const counts = new Map<Shape, { filled: number; records: number }>();

  const visit = (given: Shape | undefined, value: unknown) => {
    if (!given || given.$ref === PICTURE) return;
    const shape = resolved(root, given);
    for (const branch of shape.anyOf ?? []) visit(branch, value);
    if (typeof value === "string" && WORD.test(value)) note(given, value);
    if (Array.isArray(value)) for (const item of value) visit(shape.items, item);
    if (!isTable(value)) return;
    for (const [key, field] of Object.entries(shape.properties ?? {})) {
      const { filled = 0, records = 0 } = counts.get(field) ?? {};
      counts.set(field, { filled: filled + Number(key in value), records: records + 1 });
    }
    for (const [key, item] of Object.entries(value)) {
      if (!shape.properties) note(given, key);
      visit(shape.properties?.[key] ?? valuesOf(shape), item);
    }
  };
  visit(root, content);

  for (const found of words.values()) {
    // Where most of them are one section's ids, any of that section's may be meant.
    const most = (table: Table) => [...found].filter((it) => it in table).length > found.size / 2;
    for (const id of Object.keys(Object.values(content).find(most) ?? {})) found.add(id);
  }
  const meanings: Habits["meanings"] = new Map();
  for (const [record, keys] of Object.entries(vocabulary)) {
    for (const [key, field] of Object.entries(root.$defs?.[record]?.properties ?? {})) {
      const [shape, meant] = [field.items ?? field, keys[key]];
      if (!meant || shape.type !== "string") continue;
      meanings.set(shape, meant);
      words.set(shape, new Set([...Object.keys(meant), ...(words.get(shape) ?? [])]));
    }
  }
  const usual = [...counts].filter(([, { filled, records }]) => filled >= USUAL_SHARE * records);
  return { words, meanings, usual: new Set(usual.map(([field]) => field)) };
}
