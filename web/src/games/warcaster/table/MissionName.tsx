import { useContext } from "preact/hooks";
import { LanguageContext, useWords } from "../../../ui/words";
import type { MissionSheet } from "../types";

/** A built-in mission or a pack's is given by its id, and a player's own as a whole. */
export function MissionName({ of }: { of: string | Partial<MissionSheet> }) {
  const t = useWords();
  const isJapanese = useContext(LanguageContext) === "ja";
  if (typeof of === "string") return <>{t(`name-${of}`)}</>;
  return <>{(isJapanese && of.name_ja) || of.name || of.name_ja || t("own-mission")}</>;
}
