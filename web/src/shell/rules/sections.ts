/** A game's rules text, cut at its headings. */
import { marked } from "marked";
import { lazily } from "../../ui/lazy";

const FILES = import.meta.glob<string>("../../../../src/gunbai/wargames/*/words/rules.*.md", {
  query: "?raw",
  import: "default",
});
const TEXTS = new Map(Object.entries(FILES).map(([path, load]) => [path, lazily(load)]));

export const textOf = (game: string, language: string) =>
  TEXTS.get(`../../../../src/gunbai/wargames/${game}/words/rules.${language}.md`);

export interface Section {
  title: string;
  /** The rule's id, where the section is one rule. */
  rule?: string;
  html: string;
  /** Its words, as `folded` gives them. */
  words: string;
}

export function sectionsOf(text: string, game: string): Section[] {
  return text.split(/^(?=#+ )/m).map((source) => {
    const [, marks, title = "", id] =
      source.match(/^(#+) (.*?) *(?:<a id="([^"]+)"><\/a>)?$/m) ?? [];
    const words = folded(source.replace(/<[^>]*>|\]\([^)]*\)|[*`#|[]/g, ""));
    return { title, rule: marks === "###" ? id : undefined, html: toHtml(source, game), words };
  });
}

/** Makes case, width and the two kana scripts all alike, for searching. */
export const folded = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** The text is our own, built into the page; nothing from a user comes through here. */
function toHtml(text: string, game: string) {
  return marked
    .parse(text, { async: false })
    .replaceAll('<a id="', '<a id="rule-')
    .replaceAll('href="#', `href="#/rules/${game}/`)
    .replaceAll("<table>", '<table tabindex="0">');
}
