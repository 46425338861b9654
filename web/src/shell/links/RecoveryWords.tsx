import { useContext } from "preact/hooks";
import { useCall } from "../../ui/api";
import { Notice } from "../../ui/Notice";
import { LanguageContext, useWords } from "../../ui/words";

/** The words that bring this device's seat back on another. */
export function RecoveryWords({ id }: { id: string }) {
  const t = useWords();
  const language = useContext(LanguageContext);
  const { result, refusal } = useCall("list_recovery_words", { id, language });
  return (
    <>
      <Notice refusal={refusal} />
      <ol class="recovery-words" translate={false}>
        {result?.map((word, place) => (
          <li key={place}>{word}</li>
        ))}
      </ol>
      <p class="soft">{t("about-words")}</p>
    </>
  );
}
