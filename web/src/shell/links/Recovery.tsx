import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../../ui/words";

interface Props {
  seat: number;
  notice: ComponentChildren;
  onWords: (words: string) => void;
}

/** A link for a seat that is on another device. Without its words it shows nothing. */
export function Recovery({ seat, notice, onWords }: Props) {
  const t = useWords();
  const [words, setWords] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    onWords(words);
  };
  return (
    <form class="page by-link" onSubmit={submit}>
      <h1>{t("words-needed", { seat })}</h1>
      <p>{t("about-words-needed")}</p>
      <label class="pasting">
        {t("words-label")}
        <input
          required
          maxLength={500}
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          value={words}
          onInput={({ currentTarget }) => setWords(currentTarget.value)}
        />
      </label>
      {notice}
      <div class="row">
        <button type="submit" class="primary">
          {t("recover-seat")}
        </button>
      </div>
    </form>
  );
}
