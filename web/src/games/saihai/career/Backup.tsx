import { useContext, useState } from "preact/hooks";
import { refusalOf } from "../../../ui/api";
import { FileButton } from "../../../ui/FileButton";
import { download, readBase64 } from "../../../ui/files";
import type { Message } from "../../../ui/protocol";
import { LanguageContext, useWords } from "../../../ui/words";
import { type Comparison, compareBackup, exportCareer, restoreCareer, type Source } from "./calls";
import type { PartProps } from "./parts";

type Compared = Comparison & { source: Source };

export function Backup({ camp, orders, drafts }: PartProps) {
  const t = useWords();
  const language = useContext(LanguageContext);
  const [comparison, setComparison] = useState<Compared | null>(null);
  const [isRestored, setRestored] = useState(false);
  const refuse = (error: unknown) => orders.setRefusal(refusalOf(error));

  const save = () => exportCareer().then((file) => download(file.name, file.text), refuse);
  const compare = async (from: Source | Promise<Source>) => {
    setComparison(null);
    setRestored(false);
    orders.setRefusal(null);
    const source = await from;
    setComparison({ ...(await compareBackup(source)), source });
  };
  const upload = (file: File) =>
    compare(readBase64(file).then((base64) => ({ base64 }))).catch(refuse);
  const restore = async ({ source, revision }: Compared) => {
    setComparison(null);
    const isDone = await orders.request(() => restoreCareer(revision, source));
    // They were changes to the career that has just been replaced.
    if (isDone) for (const draft of Object.values(drafts)) draft.change(null);
    setRestored(isDone);
  };

  return (
    <>
      <p>{t("about-saving")}</p>
      <div class="row">
        <button type="button" class="primary" onClick={save}>
          {t("save-backup")}
        </button>
        <FileButton onFile={upload}>{t("restore-file")}</FileButton>
      </div>
      <div class="sc-stack" aria-live="polite">
        {isRestored && <p class="panel">{t("restored")}</p>}
        {comparison && (
          <section class="panel sc-stack">
            <Differences {...comparison} />
            <p>{t("about-restoring")}</p>
            <div class="row">
              <button class="primary" {...orders.button(() => restore(comparison))}>
                {t("restore")}
              </button>
              <button type="button" onClick={() => setComparison(null)}>
                {t("cancel")}
              </button>
            </div>
          </section>
        )}
      </div>
      {camp.copies.length > 0 && (
        <section class="sc-stack">
          <h2>{t("old-copies")}</h2>
          {camp.copies.map(({ number, kept }) => (
            <p key={number} class="panel row sc-in-hand">
              {t("replaced-at", { when: new Date(kept).toLocaleString(language) })}
              <button type="button" onClick={() => compare({ copy: number }).catch(refuse)}>
                {t("go-back-to-copy")}
              </button>
            </p>
          ))}
        </section>
      )}
    </>
  );
}

function Differences({ present, backup }: Comparison) {
  const t = useWords();
  const tell = (line?: Message) => line && t(line.id, line.args);
  return (
    <table class="sc-differences">
      <thead>
        <tr>
          <th scope="col">{t("career-now")}</th>
          <th scope="col">{t("career-in-backup")}</th>
        </tr>
      </thead>
      <tbody>
        {present.map((line, index) => (
          <tr key={line.id} data-differs={tell(line) !== tell(backup[index])}>
            <td>{tell(line)}</td>
            <td>{tell(backup[index])}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
