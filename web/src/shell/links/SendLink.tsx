import { isStaticSite } from "../../site/engine";
import { addressOf } from "../../ui/addresses";
import { useCall } from "../../ui/api";
import { download } from "../../ui/files";
import { Notice } from "../../ui/Notice";
import type { Screen } from "../../ui/protocol";
import { Shareable } from "../../ui/Shareable";
import { useWords } from "../../ui/words";

const LONGEST_FOR_CHAT = 2000;

export function SendLink({ screen: { id, game, revision, outcome } }: { screen: Screen }) {
  const t = useWords();
  const about = useCall("about", {}).result;
  const { result, refusal } = useCall("make_link", { id, revision });
  if (!result || !about) return <Notice refusal={refusal} />;

  // A server on loopback has no address that a friend could reach.
  const hasAddress = about.site || about.hosted || isStaticSite;
  const path = `/link/${result.code}`;
  const text = hasAddress ? addressOf(path, about.site ?? undefined) : result.code;
  const isLong = text.length >= LONGEST_FOR_CHAT;
  return (
    <>
      {!(hasAddress && outcome) && <p>{t(hasAddress ? "about-sending" : "about-sending-code")}</p>}
      <Shareable label={t("link-text")} text={text}>
        {isLong && (
          <button type="button" onClick={() => download(`${game}-${revision}.gunbai.txt`, text)}>
            {t("save-as-file")}
          </button>
        )}
      </Shareable>
      {isLong && <p>{t("link-is-long", { characters: text.length })}</p>}
      {!outcome && <small class="soft">{t("link-trust")}</small>}
    </>
  );
}
