import { useContext, useState } from "preact/hooks";
import { call } from "../ui/api";
import { Confirm } from "../ui/Confirm";
import { FileButton } from "../ui/FileButton";
import { readBase64 } from "../ui/files";
import type { Summary } from "../ui/protocol";
import { LanguageContext, useWords } from "../ui/words";
import { handOver, pageFor, useHandedFile } from "./app/handing";
import { factsOf } from "./MatchLine";
import { standing } from "./standing";

interface Props {
  /** Shows the refusal, if the reading meets one. */
  report: (reading: Promise<unknown>) => void;
  onKeep: (file: { base64: string }) => void;
}

/** Says what game a record holds, before it joins the player's own. */
export function RecordImport({ report, onKeep }: Props) {
  const [found, setFound] = useState<{ base64: string; match: Summary }>();
  const t = useWords(found?.match.game);
  const language = useContext(LanguageContext);
  const read = async (file: File) => {
    if ((await pageFor(file)) === "/backup") return handOver(file);
    const base64 = await readBase64(file);
    setFound({ base64, match: await call("outline_record", { base64 }) });
  };
  useHandedFile("/games", (file) => report(read(file)));
  const question = found && {
    text: t("ask-import", {
      title: t("game-title"),
      facts: factsOf(t, found.match, language),
      standing: standing(t, found.match),
    }),
    yes: t("add-to-my-games"),
    onYes: () => onKeep({ base64: found.base64 }),
  };
  return (
    <>
      <FileButton onFile={(file) => report(read(file))}>{t("import")}</FileButton>
      {question && <Confirm question={question} onClose={() => setFound(undefined)} />}
    </>
  );
}
