import "./app.css";
import { useEffect, useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { checkPromise, isPromised, isReminderDue, keeping, putOff } from "../../site/lasting";
import { isUpdateReady, update } from "../../site/updates";
import { useWords } from "../../ui/words";

/** No game or editor is ever interrupted. */
const BETWEEN_GAMES = ["/", "/games"];

/** What the static site has to say for itself, one thing at a time. */
export function Reminders() {
  const [page] = useLocation();
  const hasUpdate = isUpdateReady.use();
  const isAtRisk = isPromised.use() === false;
  const isDue = isReminderDue(keeping.use(), Date.now());
  useEffect(() => void checkPromise(), []);
  if (!BETWEEN_GAMES.includes(page)) return null;
  if (hasUpdate) return <NewVersion />;
  return isAtRisk && isDue ? <AtRisk /> : null;
}

function NewVersion() {
  const t = useWords();
  const [isHeldUp, setHeldUp] = useState(false);
  return (
    <aside class="reminder" aria-label={t("update")}>
      <p role="status">{t(isHeldUp ? "update-held-up" : "update-ready")}</p>
      <button type="button" onClick={async () => setHeldUp(!(await update()))}>
        {t("update")}
      </button>
    </aside>
  );
}

function AtRisk() {
  const t = useWords();
  return (
    <aside class="reminder" aria-label={t("keep-safe")}>
      <p role="status">{t("storage-at-risk")}</p>
      <Link class="button" href="/backup">
        {t("keep-safe")}
      </Link>
      <button type="button" onClick={putOff}>
        {t("not-now")}
      </button>
    </aside>
  );
}
