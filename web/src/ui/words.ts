/** The page's side of engine/wording.py, over the same Fluent files. */
import {
  FluentBundle,
  FluentResource,
  type FluentValue,
  type FluentVariable,
} from "@fluent/bundle";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { castAs, type Looks, LooksContext } from "./looks";
import type { Args, Message } from "./protocol";

export const LANGUAGES = ["en", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Words = (id: string, args?: Args) => string;

export const LanguageContext = createContext<Language>("en");
/** The game whose words are in force. They may override the common ones. */
export const GameContext = createContext<string | undefined>(undefined);

/** Fluent files by their paths, in the languages that have been loaded. */
const sources: Record<string, string> = {};
const OWN_NAME = "name-~";
const parsed = new Map<string, FluentResource>();
/** Whether each `Words` has a message. */
const knowing = new WeakMap<Words, (id: string) => boolean>();
const made = new WeakMap<Looks, Map<string, Words>>();

/** Before any of a language's messages is asked for. */
export async function loadWords(language: Language) {
  Object.assign(sources, (await import(`./languages/${language}.ts`)).default);
}

export function useWords(game?: string | null): Words {
  const language = useContext(LanguageContext);
  const current = useContext(GameContext);
  const looks = useContext(LooksContext);
  const key = `${language}/${game ?? current}`;
  const known = made.get(looks) ?? new Map<string, Words>();
  const words = known.get(key) ?? makeWords(language, game ?? current, looks);
  made.set(looks, known.set(key, words));
  return words;
}

type Named = { name?: string | null; name_ja?: string | null };

const ownName = (language: Language, named?: Named) =>
  (language === "ja" && named?.name_ja) || named?.name || named?.name_ja || "";

/** Gives the name that something has of its own, in the page's language if it can. */
export function useOwnName() {
  const language = useContext(LanguageContext);
  return (named?: Named) => ownName(language, named);
}

export function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return (wanted.find((tag) => LANGUAGES.includes(tag as Language)) as Language) ?? "en";
}

export function makeWords(language: Language, game: string | undefined, looks?: Looks): Words {
  const names =
    (prefix: string) =>
    ([ids]: FluentValue[]) =>
      String(ids?.valueOf())
        .split(",")
        .filter(Boolean)
        .map((id) => words(`${prefix}-${id}`))
        .join(words("list-separator"));
  const who = ([labels, had]: FluentValue[]) => {
    const name = had && String(had.valueOf());
    const called = (label: string) => {
      const figure = looks?.get(castAs(label))?.figure;
      if (!figure) return name || label;
      return words("figure", { ...figure, name: name || figure.name, side: figure.side ?? "none" });
    };
    const each = String(labels?.valueOf()).split(",");
    return each.map((one) => one.trim().replace(/[\w.]+/g, called)).join(words("list-separator"));
  };
  const bundle = new FluentBundle(language, {
    useIsolating: false,
    functions: { NAME: names("name"), SEAT: names("seat"), WHO: who, OR: or, CAPITAL: capital },
  });
  for (const folder of ["/gunbai/words/", `/wargames/${game}/words/`]) {
    for (const [path, source] of Object.entries(sources)) {
      if (path.includes(folder) && path.endsWith(`${language}.ftl`)) {
        const resource = parsed.get(path) ?? new FluentResource(source);
        parsed.set(path, resource);
        bundle.addResource(resource, { allowOverrides: true });
      }
    }
  }
  const words: Words = (id, args = {}) => {
    if (id.startsWith(OWN_NAME)) return id.slice(OWN_NAME.length).replaceAll("_", " ");
    const pattern = bundle.getMessage(id)?.value;
    const entry = id.replace(/^name-/, "");
    const look = entry === id ? undefined : looks?.get(entry);
    const chosen = (language === "ja" && look?.name_ja) || look?.name;
    if (look && (chosen || !pattern)) return ownName(language, look) || speltOut(entry);
    // A draft may still hold an entry of a pack that has been put away.
    const unworded = entry === id ? id : speltOut(entry);
    const errors: Error[] = pattern ? [] : [new Error("no such message")];
    const text = pattern ? bundle.formatPattern(pattern, variables(args, words), errors) : unworded;
    if (errors.length) console.error(`${id} (${language}): ${errors[0]}`);
    return text;
  };
  knowing.set(
    words,
    (id) => bundle.hasMessage(id) || Boolean(looks?.has(id.match(/^name-(.*)/)?.[1] ?? "")),
  );
  return words;
}

/** The first of these messages that there are words for, if any. */
export function firstWorded(words: Words, ids: string[], args?: Args) {
  const id = ids.find((each) => knowing.get(words)?.(each));
  return id && words(id, args);
}

export const speltOut = (entry: string) =>
  entry.replaceAll("_", " ").replace(/(^| )./g, (start) => start.toUpperCase());

const or = ([text, other = ""]: FluentValue[]) => String(text?.valueOf()).trim() || other;

const capital = ([text]: FluentValue[]) =>
  String(text?.valueOf()).replace(/^./, (letter) => letter.toUpperCase());

function variables(args: Args, words: Words): Record<string, FluentVariable> {
  const plain = (value: unknown) => {
    if (isMessage(value)) return words(value.id, value.args);
    return typeof value === "number" ? value : String(value);
  };
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, plain(value)]));
}

const isMessage = (value: unknown): value is Message =>
  typeof value === "object" && value !== null && "id" in value && "args" in value;
