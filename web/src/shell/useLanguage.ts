import { useEffect, useState } from "preact/hooks";
import { usePreference } from "../ui/preferences";
import { browserLanguage, LANGUAGES, type Language, loadWords } from "../ui/words";

/** The page's language, which follows the player's choice once its words have come. */
export function useLanguage() {
  const [chosen, setLanguage] = usePreference("language", LANGUAGES, browserLanguage());
  const [language, show] = useState<Language>();
  const [failed, fail] = useState<Language>();
  useEffect(() => {
    let wanted = true;
    loadWords(chosen).then(
      () => wanted && show(chosen),
      () => wanted && fail(chosen),
    );
    return () => {
      wanted = false;
    };
  }, [chosen]);
  const missing = failed === chosen && chosen !== language ? chosen : undefined;
  return { language, setLanguage, missing };
}
