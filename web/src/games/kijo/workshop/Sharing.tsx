/** Keeping and sharing, for both editors. */

import { useEffect, useState } from "preact/hooks";
import { useLocation, useParams } from "wouter-preact";
import { addressOf } from "../../../ui/addresses";
import { FileButton } from "../../../ui/FileButton";
import { download, readBase64 } from "../../../ui/files";
import { Keeping, useKeeping } from "../../../ui/keeping";
import { Shareable } from "../../../ui/Shareable";
import { useWords } from "../../../ui/words";
import { ask } from "../asking";
import { GAME } from "../table/view";
import type { Design, Desk, Shelves } from "../types";

interface Props<Kind extends keyof Shelves, Document = Shelves[Kind]> {
  kind: Kind;
  document: Document;
  /** What can be started from besides the player's own, by name. */
  stock: [string, Document][];
  onChange: (document: Document) => void;
  onOpen?: (document: Document) => void;
}

const PAGES = { field: "fields", at: "hangar" };
const isOf = <Kind extends keyof Shelves>(kind: Kind, read: Desk | Design): read is Shelves[Kind] =>
  kind === ("pieces" in read ? "field" : "at");

/** A link holds the document's file, in Base64 with the alphabet that is safe in an address. */
const toAddress = (text: string) =>
  btoa(String.fromCharCode(...new TextEncoder().encode(text)))
    .replace(/\+/g, "-")
    .replace(/\//g, "_");
const fromAddress = (part: string) => part.replace(/-/g, "+").replace(/_/g, "/");

export function Sharing<Kind extends keyof Shelves>(props: Props<Kind>) {
  const { kind, document, stock, onChange, onOpen = onChange } = props;
  const page = `/${GAME}/${PAGES[kind]}`;
  const t = useWords();
  const { shared } = useParams<{ shared?: string }>();
  const [, navigate] = useLocation();
  const [isLinkShown, showLink] = useState(false);
  const keeping = useKeeping({
    game: GAME,
    kind,
    draft: document,
    name: document.name,
    stock,
    onName: (name) => onChange({ ...document, name }),
    onOpen,
  });

  const read = async (data: string | Promise<string>) => {
    const found = await ask("import", { kind, data: await data });
    if (isOf(kind, found)) keeping.open(found);
  };
  useEffect(() => {
    // Once read, it leaves the address, or a reload would open it over the draft.
    const leave = () => navigate(page, { replace: true });
    if (shared) keeping.attempt(read(fromAddress(shared)).then(leave));
  }, [shared]);

  const file = JSON.stringify({ ...document, version: 1 });
  const fileName = `${document.name.trim() || kind}.kijo.json`;
  return (
    <>
      <Keeping keeping={keeping}>
        <FileButton onFile={(chosen) => keeping.attempt(read(readBase64(chosen)))}>
          {t("import-file")}
        </FileButton>
        <button type="button" onClick={() => download(fileName, file)}>
          {t("export-file")}
        </button>
        <button type="button" aria-expanded={isLinkShown} onClick={() => showLink(!isLinkShown)}>
          {t("share-link")}
        </button>
      </Keeping>
      {isLinkShown && (
        <Shareable label={t("share-link")} text={addressOf(`${page}/${toAddress(file)}`)} />
      )}
    </>
  );
}
