import "./links.css";
import { useCallback, useEffect, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { call, Refused, refusalOf } from "../../ui/api";
import { FileButton } from "../../ui/FileButton";
import { readBase64 } from "../../ui/files";
import { Awaited } from "../../ui/lazy";
import { Notice } from "../../ui/Notice";
import type { Refusal, RequestOf } from "../../ui/protocol";
import type { LinkOutline } from "../../ui/types";
import { GameContext, useWords } from "../../ui/words";
import { useHandedFile } from "../app/handing";
import { useGame } from "../fetching";
import { noteArrival } from "./arrivals";
import { Invitation } from "./Invitation";
import { Recovery } from "./Recovery";

/** A code ends in a checksum of this length, which tells it from others. */
const CHECKSUM = 8;

/** Opens the link in the address, or one that is pasted or comes as a file. */
export function OpenLink({ code }: { code?: string }) {
  const t = useWords();
  const [, navigate] = useLocation();
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [asking, ask] = useState<LinkOutline>();
  const { value: game, refusal: unfetched } = useGame(asking?.game ?? undefined);

  const refuse = useCallback((error: unknown) => setRefusal(refusalOf(error)), []);
  const open = useCallback(
    async (request: RequestOf<"open_link">) => {
      const arrival = await call("open_link", request);
      noteArrival(arrival);
      navigate(`/match/${arrival.id}`, { replace: true });
    },
    [navigate],
  );
  const greet = useCallback(
    (outlining: Promise<LinkOutline>) =>
      outlining
        .then((outline) => {
          if (outline.needs === "file") throw new Refused({ id: "invalid-link-lean", args: {} });
          if (outline.needs === "nothing") return open({ text: outline.code });
          setRefusal(null);
          return ask(outline);
        })
        .catch(refuse),
    [open, refuse],
  );
  useEffect(() => {
    setRefusal(null);
    ask(undefined);
    if (code) greet(call("outline_link", { text: code }));
  }, [code, greet]);
  const upload = (file: File) =>
    greet(readBase64(file).then((base64) => call("outline_link_file", { base64 })));
  useHandedFile("/link", upload);

  if (asking && game) {
    const { code: text, seat, invitation } = asking;
    const notice = <Notice refusal={refusal} game={game.id} />;
    return (
      <GameContext.Provider value={game.id}>
        <main>
          {invitation ? (
            <Invitation
              game={game}
              name={text.slice(-CHECKSUM)}
              seat={seat}
              given={invitation.options}
              notice={notice}
              onAccept={(brought) =>
                brought.then((options) => open({ text, options })).catch(refuse)
              }
            />
          ) : (
            <Recovery
              seat={seat}
              notice={notice}
              onWords={(words) => open({ text, words }).catch(refuse)}
            />
          )}
        </main>
      </GameContext.Provider>
    );
  }
  if (asking) return <Awaited refusal={unfetched} />;
  if (code && !refusal) return <main class="page" />;
  const submit = (event: Event) => {
    event.preventDefault();
    greet(call("outline_link", { text }));
  };
  return (
    <main>
      <form class="page" onSubmit={submit}>
        <h1>{t("open-link")}</h1>
        <Notice refusal={refusal} />
        <label class="pasting">
          {t("paste-here")}
          <textarea
            rows={6}
            required
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <div class="row">
          <button type="submit" class="primary">
            {t("open")}
          </button>
          <FileButton onFile={upload}>{t("open-link-file")}</FileButton>
        </div>
        <p class="soft">{t("link-sealed")}</p>
      </form>
    </main>
  );
}
