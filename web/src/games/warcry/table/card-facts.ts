/** The cards in force, and their words. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { call, useCall } from "../../../ui/api";
import type { Message } from "../../../ui/protocol";
import { LanguageContext, type Words } from "../../../ui/words";
import type { Catalogue, Faces } from "./view";

export const GAME = "warcry";
export const FacesContext = createContext<Faces>({});

export const useFaces = () => useContext(FacesContext);
export const useCatalogue = () => useCall<Catalogue>("catalogue", { game: GAME });

export const ask = <Result>(question: string, query: object) =>
  call<Result>("answer", { game: GAME, question, query });

/** Gives the name of a card or deck in the page's language. */
export function useNames() {
  const isJapanese = useContext(LanguageContext) === "ja";
  return (named?: { name?: string; name_ja?: string }) =>
    (isJapanese && named?.name_ja) || named?.name || "";
}

export const sentences = (t: Words, messages: Message[]) =>
  messages.map(({ id, args }) => t(id, args)).join(t("sentence-gap"));
