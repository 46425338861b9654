import { useCallback, useEffect, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { call, refusalOf } from "../../ui/api";
import { FileButton } from "../../ui/FileButton";
import { readBase64 } from "../../ui/files";
import { Notice } from "../../ui/Notice";
import type { Refusal, Screen } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { useHandedFile } from "../app/handing";
import { noteArrival } from "./arrivals";

/** Opens the link in the address, or one that is pasted or comes as a file. */
export function OpenLink({ code }: { code?: string }) {
  const t = useWords();
  const [, navigate] = useLocation();
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  const open = useCallback(
    async (opening: Promise<Screen>) => {
      try {
        const arrival = await opening;
        noteArrival(arrival);
        navigate(`/match/${arrival.id}`, { replace: true });
      } catch (error) {
        setRefusal(refusalOf(error));
      }
    },
    [navigate],
  );
  useEffect(() => {
    setRefusal(null);
    if (code) open(call("open_link", { text: code }));
  }, [code, open]);
  const upload = (file: File) =>
    open(readBase64(file).then((base64) => call("open_link_file", { base64 })));
  useHandedFile("/link", upload);

  if (code && !refusal) return <main class="page" />;
  const submit = (event: Event) => {
    event.preventDefault();
    open(call("open_link", { text }));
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
        <p class="soft">{t("link-trust")}</p>
      </form>
    </main>
  );
}
