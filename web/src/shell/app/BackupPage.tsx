import "./app.css";
import { useContext, useState } from "preact/hooks";
import { isStaticSite } from "../../site/engine";
import { askForPromise, isPromised, keeping } from "../../site/lasting";
import { refusalOf } from "../../ui/api";
import { Notice } from "../../ui/Notice";
import type { Refusal } from "../../ui/protocol";
import { LanguageContext, useWords } from "../../ui/words";
import { saveBackup } from "./backups";
import { useInstalling } from "./installing";
import { Restoring } from "./Restoring";

export function BackupPage() {
  const t = useWords();
  return (
    <main class="page backup">
      <h1>{t("backup-page")}</h1>
      <Saving />
      <Restoring />
      {isStaticSite && <ThisBrowser />}
      <Installing />
    </main>
  );
}

function Saving() {
  const t = useWords();
  const language = useContext(LanguageContext);
  const { backedUp } = keeping.use();
  const [isBusy, setBusy] = useState(false);
  const [saved, setSaved] = useState<Awaited<ReturnType<typeof saveBackup>>>();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const save = async () => {
    setBusy(true);
    setRefusal(null);
    setSaved((await saveBackup().catch((error) => setRefusal(refusalOf(error)))) ?? undefined);
    setBusy(false);
  };
  return (
    <section class="panel">
      <h2>{t("backup-save")}</h2>
      <p>{t("backup-about")}</p>
      <div class="row">
        <button type="button" class="primary" disabled={isBusy} onClick={save}>
          {t("backup-save")}
        </button>
        <span class="soft" role="status">
          {isBusy && t("backup-packing")}
          {!isBusy &&
            backedUp &&
            t("backup-last", { when: new Date(backedUp).toLocaleString(language) })}
        </span>
      </div>
      <Notice refusal={refusal} />
      {saved && saved.files > 1 && (
        <p role="status">{t("backup-several", { count: saved.files })}</p>
      )}
      {!!saved?.leftOut && (
        <Notice refusal={{ id: "backup-left-out", args: { count: saved.leftOut } }} />
      )}
    </section>
  );
}

function ThisBrowser() {
  const t = useWords();
  const isKept = isPromised.use();
  const [wasRefused, setRefused] = useState(false);
  return (
    <section class="panel">
      <h2>{t("storage-heading")}</h2>
      <p role="status">
        {t(isKept ? "storage-promised" : wasRefused ? "storage-refused" : "storage-unpromised")}
      </p>
      {!isKept && !wasRefused && (
        <button type="button" onClick={async () => setRefused(!(await askForPromise()))}>
          {t("storage-ask")}
        </button>
      )}
    </section>
  );
}

function Installing() {
  const t = useWords();
  const { way, install } = useInstalling();
  if (way === "done") return null;
  return (
    <section class="panel">
      <h2>{t("install-heading")}</h2>
      <p>{t(isStaticSite ? "install-about-site" : "install-about-server")}</p>
      {way === "button" ? (
        <button type="button" onClick={install}>
          {t("install")}
        </button>
      ) : (
        <p>{t(`install-by-${way}`)}</p>
      )}
      {way === "apple" && isStaticSite && <p>{t("install-apart")}</p>}
    </section>
  );
}
