import { useEffect, useState } from "preact/hooks";
import { usePreference } from "../ui/preferences";
import { browserLanguage, LANGUAGES, type Language, loadWords } from "../ui/words";

/** The page's language, which follows the player's choice once its words have come. */
export function useLanguage() {
  const [chosen, choose] = usePreference("language", LANGUAGES, browserLanguage());
  const [shown, setShown] = useState<Language>();
  useEffect(() => {
    let wanted = true;
    loadWords(chosen).then(() => wanted && setShown(chosen));
    return () => {
      wanted = false;
    };
  }, [chosen]);
  return [shown, choose] as const;
}
