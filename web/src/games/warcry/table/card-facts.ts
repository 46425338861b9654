/** The cards in force, and their words. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Message } from "../../../ui/protocol";
import { LanguageContext, type Words } from "../../../ui/words";
import type { Faces } from "./view";

export const FacesContext = createContext<Faces>({});

export const useFaces = () => useContext(FacesContext);

/** Gives the name of a card or deck in the page's language. */
export function useNames() {
  const isJapanese = useContext(LanguageContext) === "ja";
  return (named?: { name?: string; name_ja?: string | null }) =>
    (isJapanese && named?.name_ja) || named?.name || "";
}

/** A tag that we have no word for stays as its list wrote it. */
export const tagName = (t: Words, tag: string) =>
  t("text-tag", { tag, key: tag.toLowerCase().replaceAll(" ", "_") });

export const sentences = (t: Words, messages: Message[]) =>
  messages.map(({ id, args }) => t(id, args)).join(t("sentence-gap"));

/** Without case or width, and with hiragana as katakana. */
export const folded = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
