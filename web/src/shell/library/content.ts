/** What the library's pages know of a game: its schema, its built-in entries and their names. */
import { useContext, useEffect, useState } from "preact/hooks";
import { OFFLINE } from "../../ui/api";
import type { Refusal } from "../../ui/protocol";
import { firstWorded, LanguageContext, speltOut, useOwnName, useWords } from "../../ui/words";
import { type Content, isTable, type Shape } from "./form/shapes";

export const libraryPath = (game: string, ...rest: string[]) =>
  ["/packs", game, ...rest.map(encodeURIComponent)].join("/");

/** In a path, it stands in place of the id of an entry that is still to be made. */
export const NEW = "-";

export function useSchema(game: string) {
  const language = useContext(LanguageContext);
  const [answer, setAnswer] = useState<{ result?: Shape; refusal?: Refusal }>({});
  useEffect(() => {
    let wanted = true;
    fetch(`schemas/${game}${language === "en" ? "" : `.${language}`}.json`)
      .then((response) => (response.ok ? response.json() : Promise.reject()))
      .then(
        (result) => wanted && setAnswer({ result }),
        () => wanted && setAnswer({ refusal: { id: OFFLINE, args: {} } }),
      );
    return () => {
      wanted = false;
    };
  }, [game, language]);
  return answer;
}

export const overlaid = (usual: Content, own: Content): Content =>
  Object.fromEntries(Object.entries(usual).map(([it, table]) => [it, { ...table, ...own[it] }]));

/** Each entry's look by its id, without the tables inside it, whose keys are not ids. */
export const looksOf = (content: Content) =>
  Object.fromEntries(
    Object.values(content)
      .flatMap(Object.entries)
      .filter(([, entry]) => isTable(entry))
      .map(([id, { name, name_ja, picture }]) => [id, { name, name_ja, picture }]),
  );

/** Gives what an entry is called. `content` has the names that entries bear themselves. */
export function useEntryName(content: Content = {}) {
  const t = useWords();
  const ownName = useOwnName();
  return (section: string, id: string) => {
    const entry = content[section]?.[id];
    const worded = firstWorded(t, [`pack-entry-${section}-${id}`, `name-${id}`]);
    return (isTable(entry) && ownName(entry)) || worded || speltOut(id);
  };
}

/** An id for a new entry, made from its English name if it has one. */
export function idFor(name: unknown, isTaken: (id: string) => boolean) {
  const words = String(name ?? "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase();
  const stem =
    words
      .match(/[a-z][a-z0-9]*|(?<=[a-z].*)\d+/g)
      ?.join("_")
      .slice(0, 50) ?? "unnamed";
  for (let count = 1; ; count++) {
    const id = count > 1 ? `${stem}_${count}` : stem;
    if (!isTaken(id)) return id;
  }
}
