import { useState } from "preact/hooks";
import { call, Refused, refusalOf } from "../ui/api";
import { FileButton } from "../ui/FileButton";
import { download, readBase64 } from "../ui/files";
import { Notice } from "../ui/Notice";
import type { Refusal } from "../ui/protocol";
import type { ReadPack } from "../ui/types";
import { useWords } from "../ui/words";

/** A pack as the engine understood it, and the name of its file. */
export interface ChosenPack extends ReadPack {
  file: string;
  /** A reload leaves none. */
  source: File | object;
}

interface Props {
  game: string;
  chosen: ChosenPack | null;
  onChange: (chosen: ChosenPack | null) => void;
}

async function readPack(game: string, source: File): Promise<ChosenPack> {
  const base64 = await readBase64(source);
  return { ...(await call("read_pack", { game, base64 })), file: source.name, source };
}

/** The file may have been edited since it was chosen. A browser then reads it anew, or not at all. */
export async function packAsSaved(game: string, { source, file }: ChosenPack) {
  const isReadable = source instanceof File && (await source.text().catch(() => false)) !== false;
  if (!isReadable) throw new Refused({ id: "error-choose-pack-again", args: { name: file } });
  return (await readPack(game, source)).pack;
}

/** Plays with a pack in place of the built-in content, and hands that out as a start. */
export function PackPicker({ game, chosen, onChange }: Props) {
  const t = useWords();
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  const open = async (file: File) => {
    try {
      onChange(await readPack(game, file));
      setRefusal(null);
    } catch (error) {
      const fault = refusalOf(error);
      setRefusal({ ...fault, place: [file.name, fault.place].filter(Boolean).join(": ") });
    }
  };
  const save = () =>
    call("export_pack", { game }).then(
      ({ name, text }) => download(name, text),
      (error) => setRefusal(refusalOf(error)),
    );

  return (
    <details class="pack">
      <summary>
        {chosen ? t("pack-in-use", { name: chosen.pack.name || chosen.file }) : t("pack-title")}
      </summary>
      {chosen ? (
        <ul>
          {chosen.outline.map((line, index) => (
            <li key={index}>{t(line.id, line.args)}</li>
          ))}
        </ul>
      ) : (
        <p class="soft">{t("pack-about")}</p>
      )}
      <Notice refusal={refusal} />
      <div class="row">
        <FileButton onFile={open}>{t("pack-choose")}</FileButton>
        <button type="button" onClick={chosen ? () => onChange(null) : save}>
          {t(chosen ? "pack-remove" : "pack-download")}
        </button>
      </div>
    </details>
  );
}
