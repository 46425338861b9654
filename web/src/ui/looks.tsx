/** The page's side of engine/looks.py: the names and pictures that a pack's entries bring. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Args } from "./protocol";

const KEYS = ["name", "name_ja", "picture"] as const;
export type Look = Partial<Record<(typeof KEYS)[number], string>> & { figure?: Args };
/** The key under which a piece's figure lies (see engine/cast.py). No entry's id is like it. */
export const castAs = (label: string) => `@${label.toLowerCase()}`;
/** By id. An entry that brings nothing is listed too, since it may be called by its id. */
export type Looks = ReadonlyMap<string, Look>;

export const LooksContext = createContext<Looks>(new Map());

export const useLook = (id?: string) => useContext(LooksContext).get(id ?? "");

/** Inside it, `name-ID` and `<Icon of>` know the entries of a pack or of a view's content. */
export function WithLooks({
  content,
  scenery,
  children,
}: {
  content: unknown;
  /** If it has a cast, `WHO` knows those pieces. */
  scenery?: unknown;
  children: ComponentChildren;
}) {
  const outer = useContext(LooksContext);
  // Each screen brings the content anew, and the words should not be made anew with it.
  const text = useMemo(
    () => JSON.stringify([...looksIn(content), ...castIn(scenery)]),
    [content, scenery],
  );
  const looks = useMemo(
    () => (text === "[]" ? outer : new Map<string, Look>([...outer, ...JSON.parse(text)])),
    [outer, text],
  );
  return <LooksContext.Provider value={looks}>{children}</LooksContext.Provider>;
}

export function looksIn(content: unknown, found = new Map<string, Look>()): Looks {
  for (const [id, entry] of isTable(content) ? Object.entries(content) : []) {
    if (!isTable(entry)) continue;
    looksIn(entry, found);
    const own = KEYS.filter((key) => typeof entry[key] === "string");
    found.set(id, { ...found.get(id), ...Object.fromEntries(own.map((key) => [key, entry[key]])) });
  }
  return found;
}

const castIn = (scenery: unknown) =>
  Object.entries((isTable(scenery) && scenery.cast) || {}).map(([label, figure]) => [
    castAs(label),
    { figure },
  ]);

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
