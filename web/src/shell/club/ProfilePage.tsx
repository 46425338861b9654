import { useEffect, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { call, refusalOf, useCall } from "../../ui/api";
import { Confirm, type Question } from "../../ui/Confirm";
import { Notice } from "../../ui/Notice";
import type { Refusal } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { ClubPage } from "./ClubPage";
import { Entry } from "./Entry";
import { Nickname } from "./Nickname";
import { OwnKey } from "./OwnKey";
import { PushSwitch } from "./PushSwitch";

/** `given` is a key that came by link. It is only filled in, since anyone can send a link. */
export function ProfilePage({ given }: { given?: string }) {
  const t = useWords();
  const [, navigate] = useLocation();
  const [arrived, setArrived] = useState(given);
  useEffect(() => {
    if (!given) return;
    setArrived(given);
    navigate("/profile", { replace: true });
  }, [given, navigate]);
  const bringing = <Bringing key={arrived} given={arrived} />;
  return (
    <ClubPage heading={t("your-profile")}>
      {arrived && bringing}
      <section class="panel">
        <Nickname />
      </section>
      <section class="panel stack">
        <h2>{t("push-heading")}</h2>
        <PushSwitch />
      </section>
      <section class="panel stack">
        <h2>{t("carry-heading")}</h2>
        <p>{t("about-carrying")}</p>
        <OwnKey />
      </section>
      {!arrived && bringing}
    </ClubPage>
  );
}

/** The page is loaded afresh, since all that it holds is the other profile's. */
async function switchTo(text: string) {
  await call("use_profile", { text });
  location.replace("#/games");
  location.reload();
}

function Bringing({ given = "" }: { given?: string }) {
  const t = useWords();
  const [text, setText] = useState(given);
  const aside = useCall("list_profiles_aside", {});
  const [question, ask] = useState<Question | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const report = (work: Promise<unknown>) => work.catch((error) => setRefusal(refusalOf(error)));
  const forget = (key: string) =>
    ask({
      text: t("ask-forget-profile"),
      yes: t("forget-profile"),
      onYes: () => report(call("forget_profile", { text: key }).then(aside.reload)),
    });
  return (
    <section class="panel stack">
      <h2>{t("bring-profile")}</h2>
      <p>{t("about-bringing")}</p>
      <Entry
        label={t("type-profile-key")}
        button={t("use-profile")}
        isPrimary={Boolean(given)}
        text={text}
        onText={setText}
        onSubmit={() => switchTo(text)}
      />
      {Boolean(aside.result?.length) && <h3>{t("profiles-aside")}</h3>}
      {aside.result?.map(({ key, nickname }) => (
        <div key={key} class="club-line">
          <div>
            <bdi>{nickname || t("nameless")}</bdi> <small class="soft">…{key.slice(-4)}</small>
          </div>
          <button type="button" onClick={() => report(switchTo(key))}>
            {t("switch-profile")}
          </button>
          <button type="button" onClick={() => forget(key)}>
            {t("forget-profile")}
          </button>
        </div>
      ))}
      <Notice refusal={refusal} />
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </section>
  );
}
