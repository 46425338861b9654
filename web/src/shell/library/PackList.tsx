import "./library.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { call, Refused, refusalOf } from "../../ui/api";
import { Confirm, type Question } from "../../ui/Confirm";
import { FileButton } from "../../ui/FileButton";
import { readBase64 } from "../../ui/files";
import { Notice } from "../../ui/Notice";
import type { Message } from "../../ui/protocol";
import type { PackLine } from "../../ui/types";
import { useWords } from "../../ui/words";
import { libraryPath, useEntryName } from "./content";
import type { Content } from "./form/shapes";
import type { Library } from "./useLibrary";

const MOST_CLASHES_SHOWN = 6;

/** Each pack with its switch, what is amiss between those that are on, and a way to bring more. */
export function PackList({
  library,
  children,
}: {
  library: Library;
  children?: ComponentChildren;
}) {
  const t = useWords();
  const { game, list, attempt } = library;
  const [question, ask] = useState<Question | null>(null);
  const [leftOut, setLeftOut] = useState<Message>();

  const bring = async (file: File) => {
    setLeftOut(undefined);
    const { pack, outline } = await readBase64(file)
      .then((base64) => call("read_pack", { game, base64 }))
      .catch((error) => {
        const fault = refusalOf(error);
        throw new Refused({ ...fault, place: [file.name, fault.place].filter(Boolean).join(": ") });
      });
    const name =
      String(pack.name).trim() ||
      [...file.name.replace(/(.)\.\w+$/, "$1").trim()].slice(0, 80).join("");
    const replaces = list?.packs.find((line) => line.name === name)?.key;
    const add = async () => {
      await call("add_pack", { game, name, pack, replaces });
      setLeftOut(outline.find(({ id }) => id === "pack-left-out"));
    };
    if (!replaces) return add();
    ask({ text: t("ask-replace-kept", { name }), yes: t("replace"), onYes: () => attempt(add()) });
  };

  return (
    <div class="pack-list">
      {list?.packs.map((line) => (
        <Line key={line.key} line={line} library={library} />
      ))}
      <Clashes library={library} />
      {list?.fault && (
        <div>
          <b>{t("library-unplayable")}</b>
          <Notice refusal={list.fault} />
        </div>
      )}
      <Notice refusal={library.refusal} />
      {leftOut && (
        <p class="caution" role="status">
          {t(leftOut.id, leftOut.args)}
        </p>
      )}
      <div class="row">
        {children}
        <FileButton onFile={(file) => attempt(bring(file))}>{t("import-file")}</FileButton>
      </div>
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </div>
  );
}

function Line({ line, library: { game, attempt } }: { line: PackLine; library: Library }) {
  const t = useWords();
  const { key, name, is_on, changes, adds, damage } = line;
  if (damage) {
    return (
      <div class="pack-line panel">
        <Notice refusal={damage} />
        <button type="button" onClick={() => attempt(call("delete_pack", { game, key }))}>
          {t("delete")}
        </button>
      </div>
    );
  }
  return (
    <div class="pack-line panel">
      <Switch isOn={is_on} onChange={(is_on) => attempt(call("switch_pack", { game, key, is_on }))}>
        <b>{name}</b> <small class="soft">{t("library-size", { changes, adds })}</small>
      </Switch>
      <Link
        class="button"
        href={libraryPath(game, key)}
        aria-label={t("library-edit-named", { name })}
      >
        {t("library-edit")}
      </Link>
    </div>
  );
}

interface SwitchProps {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ComponentChildren;
}

export function Switch({ isOn, onChange, children }: SwitchProps) {
  return (
    <button type="button" role="switch" aria-checked={isOn} onClick={() => onChange(!isOn)}>
      <span class="track" />
      <span>{children}</span>
    </button>
  );
}

function Clashes({ library: { list, pack } }: { library: Library }) {
  const t = useWords();
  const nameOf = useEntryName(pack as Content | undefined);
  const clashes = list?.clashes ?? [];
  if (!clashes.length) return null;
  return (
    <div class="caution" role="status">
      {clashes.slice(0, MOST_CLASHES_SHOWN).map(({ section, id, packs }) => (
        <p key={`${section}.${id}`}>
          {t("library-clash", {
            entry: nameOf(section, id),
            others: packs
              .slice(0, -1)
              .map((name) => t("library-quoted", { name }))
              .join(t("list-separator")),
            last: packs.at(-1),
          })}
        </p>
      ))}
      {clashes.length > MOST_CLASHES_SHOWN && (
        <p>{t("library-more-clashes", { count: clashes.length - MOST_CLASHES_SHOWN })}</p>
      )}
      <small>{t("library-about-clashes")}</small>
    </div>
  );
}
