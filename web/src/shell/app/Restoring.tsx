import { useContext, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { GAMES } from "../../games";
import { call, refusalOf } from "../../ui/api";
import { FileButton } from "../../ui/FileButton";
import { readBase64 } from "../../ui/files";
import { Notice } from "../../ui/Notice";
import type { Refusal } from "../../ui/protocol";
import type { Stretch } from "../../ui/types";
import { LanguageContext, useWords } from "../../ui/words";
import { type Found, mergeBackup } from "./backups";
import { useHandedFile } from "./handing";

const FATES = ["added", "advanced", "both", "present"] as const;
const FAULTS_SHOWN = 10;

/** Says what a backup holds, merges it, and says what became of each kind of thing. */
export function Restoring() {
  const t = useWords();
  const [found, setFound] = useState<Found>();
  const [done, setDone] = useState<Stretch>();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const refuse = (error: unknown) => {
    setDone(undefined);
    setRefusal(refusalOf(error));
  };
  const read = (file: File) => {
    setFound(undefined);
    setDone(undefined);
    setRefusal(null);
    readBase64(file)
      .then(async (base64) => setFound({ ...(await call("outline_backup", { base64 })), base64 }))
      .catch(refuse);
  };
  const merge = (backup: Found) => {
    setRefusal(null);
    mergeBackup(backup, setDone).catch(refuse);
  };
  useHandedFile("/backup", read);

  const total = Object.values(found?.counts ?? {}).reduce((sum, count) => sum + count, 0);
  return (
    <section class="panel">
      <h2>{t("backup-restore")}</h2>
      <p>{t("backup-about-merging")}</p>
      {typeof done?.next === "number" ? (
        <progress
          aria-label={t("backup-restore")}
          {...(done.next && { value: done.next / total })}
        />
      ) : (
        <FileButton onFile={read}>{t("backup-choose")}</FileButton>
      )}
      <Notice refusal={refusal} />
      <div aria-live="polite">
        {found && !done && <Outline found={found} onMerge={() => merge(found)} />}
        {done?.next === null && <Report {...done} />}
      </div>
    </section>
  );
}

function Outline({ found, onMerge }: { found: Found; onMerge: () => void }) {
  const t = useWords();
  const when = new Date(found.written).toLocaleString(useContext(LanguageContext));
  return (
    <>
      <p>{t("backup-written", { when })}</p>
      <ul>
        {Object.entries(found.counts).map(([part, count]) => (
          <li key={part}>{t("backup-count", { part: t(`backup-of-${part}`), count })}</li>
        ))}
      </ul>
      <button type="button" class="primary" onClick={onMerge}>
        {t("backup-merge")}
      </button>
    </>
  );
}

function Report({ merged, faults }: Stretch) {
  const t = useWords();
  const count = (part: string, fate: string) =>
    merged.filter((it) => it.part === part && it.fate === fate).length;
  const line = (part: string) =>
    FATES.filter((fate) => count(part, fate))
      .map((fate) => t(`backup-${fate}`, { count: count(part, fate) }))
      .join(t("list-separator"));
  const parts = [...new Set(merged.map(({ part }) => part))];
  return (
    <>
      <p>
        <b>{t(faults.length ? "backup-merged-but" : "backup-merged", { count: faults.length })}</b>{" "}
        <Link class="link" href="/games">
          {t("my-games")}
        </Link>
      </p>
      <ul>
        {parts.map((part) => (
          <li key={part}>
            {t("backup-count", { part: t(`backup-of-${part}`), count: line(part) })}
          </li>
        ))}
      </ul>
      {count("careers", "both") > 0 && (
        <p>
          {t("backup-career-aside")}{" "}
          {GAMES.filter(({ loadCareer }) => loadCareer).map(({ id }) => (
            <Link key={id} class="link" href={`/career/${id}/backup`}>
              {t("backup-compare")}
            </Link>
          ))}
        </p>
      )}
      {faults.slice(0, FAULTS_SHOWN).map((fault, nth) => (
        <Notice key={nth} refusal={fault} />
      ))}
    </>
  );
}
