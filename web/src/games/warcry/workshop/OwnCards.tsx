import { useState } from "preact/hooks";
import { refusalOf } from "../../../ui/api";
import { Confirm, type Question } from "../../../ui/Confirm";
import { FileButton } from "../../../ui/FileButton";
import { download, readBase64 } from "../../../ui/files";
import { Notice } from "../../../ui/Notice";
import type { Refusal } from "../../../ui/protocol";
import { useWords } from "../../../ui/words";
import { ask } from "../asking";
import { inWords, ListPreview, type ReadList } from "./ListPreview";
import { keep, type Lists } from "./lists";

// With room for the number that tells two lists of one name apart.
const LONGEST_NAME = 72;
const BYTE_ORDER_MARK = "\ufeff";

/** The card lists that a player has brought, each kept under its file's name. */
export function OwnCards({ lists }: { lists: Lists }) {
  const t = useWords();
  const [read, setRead] = useState<ReadList | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [question, setQuestion] = useState<Question | null>(null);

  const refuse = (error: unknown) => setRefusal(inWords(t, refusalOf(error)));
  const close = () => {
    setRead(null);
    setRefusal(null);
  };
  const bring = async (file: File) => {
    close();
    const query = { name: file.name, data: await readBase64(file) };
    const found = await ask("import_cards", query);
    setRead({ ...found, name: file.name.slice(-LONGEST_NAME) });
  };
  // Excel takes a CSV file for Unicode only if it has the mark.
  const template = (kind: string) =>
    ask("templates", {}).then(
      (texts) => download(`cards.${kind}`, (kind === "csv" ? BYTE_ORDER_MARK : "") + texts[kind]),
      refuse,
    );
  const remove = (name: string) =>
    setQuestion({
      text: t("ask-remove-pack", { name }),
      yes: t("remove-pack"),
      onYes: () => lists.remove(name).catch(refuse),
    });

  return (
    <details class="panel cry-own">
      <summary>{t("own-cards")}</summary>
      <p class="soft">{t("about-own-cards")}</p>
      <div class="row">
        <FileButton onFile={(file) => bring(file).catch(refuse)}>{t("bring-cards")}</FileButton>
        {["csv", "toml"].map((kind) => (
          <button key={kind} type="button" onClick={() => template(kind)}>
            {t("template", { kind: kind.toUpperCase() })}
          </button>
        ))}
      </div>
      <Notice refusal={refusal} />
      {read && (
        <ListPreview
          read={read}
          lists={lists}
          onKeep={(name) => keep(lists, name, read.pack).then(close, refuse)}
          onCancel={close}
        />
      )}
      {lists.items?.map(({ name, document, fault }) => (
        <div key={name} class="row">
          <span>{t("pack", { name, count: Object.keys(document.cards ?? {}).length })}</span>
          <button type="button" onClick={() => remove(name)}>
            {t("remove-pack")}
          </button>
          <Notice refusal={fault} />
        </div>
      ))}
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </details>
  );
}
