import "./links.css";
import { useState } from "preact/hooks";
import { isStaticSite } from "../../site/engine";
import { call, refusalOf, useCall } from "../../ui/api";
import { DialogButton } from "../../ui/DialogButton";
import { download } from "../../ui/files";
import { Notice } from "../../ui/Notice";
import type { Refusal, Screen } from "../../ui/protocol";
import { fitsQrCode, QrCode } from "../../ui/QrCode";
import { Shareable } from "../../ui/Shareable";
import { useWords } from "../../ui/words";
import { forChat } from "./forChat";

const LONGEST_FOR_CHAT = 2000;

export function SendLink({ screen: { id, game, revision, outcome, sealed } }: { screen: Screen }) {
  const t = useWords();
  const about = useCall("about", {}).result;
  const { result, refusal } = useCall("make_link", { id, revision });
  const [failure, setFailure] = useState<Refusal>();
  if (!result || !about) return <Notice refusal={refusal} />;

  // A server on loopback has no address that a friend could reach.
  const own = about.hosted || isStaticSite ? location.origin + location.pathname : undefined;
  const site = about.site ?? own;
  const text = forChat(result.code, site);
  const save = () =>
    call("make_link", { id, is_whole: true }).then(
      ({ code }) => download(`${game}-${revision}.gunbai.txt`, forChat(code, site)),
      (error) => setFailure(refusalOf(error)),
    );
  const isExplained = site && (outcome || sealed?.is_settling);
  return (
    <>
      {!isExplained && <p>{t(site ? "about-sending" : "about-sending-code")}</p>}
      <Shareable label={t("link-text")} text={text}>
        <button type="button" onClick={save}>
          {t("save-as-file")}
        </button>
        {fitsQrCode(text) && (
          <DialogButton label={t("show-qr-code")}>
            <QrCode text={text} label={t("link-qr-code")} />
          </DialogButton>
        )}
      </Shareable>
      <Notice refusal={failure} />
      {text.length >= LONGEST_FOR_CHAT && <p>{t("link-is-long", { characters: text.length })}</p>}
      {!outcome && !sealed && <small class="soft">{t("link-unsealed")}</small>}
    </>
  );
}
