import { useContext, useState } from "preact/hooks";
import { refusalOf } from "../../../ui/api";
import { FileButton } from "../../../ui/FileButton";
import { download, readBase64 } from "../../../ui/files";
import { Notice } from "../../../ui/Notice";
import type { Refusal } from "../../../ui/protocol";
import { LanguageContext, useWords } from "../../../ui/words";
import { ask } from "../asking";
import { useFaces, useNames } from "../table/card-facts";
import type { OfFile, WrittenDeck } from "../types";
import { sizesOf } from "./decks";

interface Props {
  deck: WrittenDeck;
  own: WrittenDeck["cards"];
  onOpen: (deck: WrittenDeck) => void;
}

/** Importing and exporting a deck. What was read is shown, and changes nothing until agreed. */
export function DeckText({ deck, own, onOpen }: Props) {
  const t = useWords();
  const language = useContext(LanguageContext);
  const faces = useFaces();
  const nameOf = useNames();
  const [text, setText] = useState("");
  const [faults, setFaults] = useState<Refusal[]>([]);
  const [shown, show] = useState<WrittenDeck | null>(null);

  const settle = (found: Refusal[], rest: WrittenDeck | null = null) => {
    setFaults(found);
    show(rest);
  };
  const refuse = (error: unknown) => settle([refusalOf(error)]);
  const accept = (read: WrittenDeck) => {
    settle([]);
    onOpen(read);
  };
  const read = (source: OfFile) =>
    ask("import_deck", { ...source, cards: own }).then((result) =>
      settle(result.faults, result.deck),
    );
  const write = (use: (written: string) => void) =>
    ask("export", { deck, language }).then(use, refuse);

  return (
    <details class="panel cry-exchange">
      <summary>{t("deck-text")}</summary>
      <textarea
        rows={6}
        aria-label={t("deck-text")}
        placeholder={t("deck-text-hint")}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="row">
        <button type="button" onClick={() => read({ text }).catch(refuse)}>
          {t("import-text")}
        </button>
        <button type="button" onClick={() => write(setText)}>
          {t("export-text")}
        </button>
        <FileButton
          onFile={(file) =>
            readBase64(file)
              .then((data) => read({ name: file.name, data }))
              .catch(refuse)
          }
        >
          {t("import-file")}
        </FileButton>
        <button
          type="button"
          onClick={() => write((written) => download(`${deck.name ?? "deck"}.txt`, written))}
        >
          {t("export-file")}
        </button>
      </div>
      {faults.map((fault, index) => (
        <Notice key={index} refusal={fault} />
      ))}
      {shown && (
        <section class="cry-preview" aria-label={t("what-was-read")}>
          <p role="status">
            {shown.name} {t("deck-sizes", sizesOf(shown))}
          </p>
          <p>
            {Object.entries({ ...shown.army, ...shown.actions })
              .map(([id, count]) => `${nameOf(faces[id])} ×${count}`)
              .join(t("list-separator"))}
          </p>
          <div class="row">
            <button type="button" class="primary" onClick={() => accept(shown)}>
              {t(faults.length ? "import-rest" : "import-deck")}
            </button>
            <button type="button" onClick={() => settle([])}>
              {t("cancel")}
            </button>
          </div>
        </section>
      )}
    </details>
  );
}
