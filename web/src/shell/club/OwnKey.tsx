import { useContext, useState } from "preact/hooks";
import { addressOf } from "../../ui/addresses";
import { call, refusalOf } from "../../ui/api";
import { Confirm, type Question } from "../../ui/Confirm";
import { download } from "../../ui/files";
import { Notice } from "../../ui/Notice";
import type { Refusal } from "../../ui/protocol";
import { QrCode } from "../../ui/QrCode";
import { Shareable } from "../../ui/Shareable";
import { LanguageContext, useWords } from "../../ui/words";
import { quietly } from "./club";
import { renewPush } from "./push";

/** The profile's key, once it is asked for, and the way to change it. */
export function OwnKey() {
  const t = useWords();
  const language = useContext(LanguageContext);
  const [shown, setShown] = useState<{ key: string; isNew: boolean }>();
  const [isBusy, setBusy] = useState(false);
  const [question, ask] = useState<Question | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const show = async (isNew: boolean) => {
    setRefusal(null);
    setShown(undefined);
    setBusy(true);
    try {
      if (isNew) {
        await call("take_new_key", {});
        await call("withdraw_old_keys", {});
        renewPush(language).catch(quietly);
      }
      setShown({ key: await call("profile_key", {}), isNew });
    } catch (error) {
      setRefusal(refusalOf(error));
    }
    setBusy(false);
  };
  const change = () =>
    ask({
      text: t("ask-change-profile-key"),
      yes: t("change-profile-key"),
      onYes: () => show(true),
    });
  return (
    <>
      {shown?.isNew && <p role="status">{t("profile-key-changed")}</p>}
      {shown && <Handout text={shown.key} />}
      <button type="button" disabled={isBusy} onClick={shown ? change : () => show(false)}>
        {t(shown ? "change-profile-key" : "show-profile-key")}
      </button>
      <Notice refusal={refusal} />
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </>
  );
}

function Handout({ text }: { text: string }) {
  const t = useWords();
  const link = addressOf(`/profile/${text}`);
  return (
    <div class="handout">
      <QrCode text={link} label={t("profile-qr")} />
      <div class="stack">
        <output class="code" aria-label={t("profile-key")}>
          {text}
        </output>
        <Shareable label={t("profile-link")} text={link} isPlain />
        <button
          type="button"
          onClick={() => download("gunbai-key.txt", `${t("profile-file")}\n${link}\n`)}
        >
          {t("save-as-file")}
        </button>
      </div>
    </div>
  );
}
