/** Keeping a builder's document, and sharing it as a file or a link. */
import { useEffect, useState } from "preact/hooks";
import { useLocation, useParams } from "wouter-preact";
import { addressOf } from "./addresses";
import { FileButton } from "./FileButton";
import { download, readBase64 } from "./files";
import { Keeping, useKeeping } from "./keeping";
import { Shareable } from "./Shareable";
import { useWords } from "./words";

interface Props<Document> {
  game: string;
  kind: string;
  draft: Document;
  /** What can be started from besides the player's own, by name. */
  stock: [string, Document][];
  isLegal?: boolean;
  /** Has the game read a file, which is given in Base64. */
  read: (data: string) => Promise<Document>;
  onName: (name: string) => void;
  onOpen: (document: Document) => void;
}

/** A link holds the document's file, in Base64 with the alphabet that is safe in an address. */
const toAddress = (text: string) =>
  btoa(String.fromCharCode(...new TextEncoder().encode(text)))
    .replace(/\+/g, "-")
    .replace(/\//g, "_");
const fromAddress = (part: string) => part.replace(/-/g, "+").replace(/_/g, "/");

export function Sharing<Document extends { name?: string | null }>(props: Props<Document>) {
  const { game, kind, draft, isLegal } = props;
  const name = draft.name ?? "";
  const t = useWords();
  const params = useParams<{ page: string; shared?: string }>();
  const [page, shared] = [`/${game}/${params.page}`, params.shared];
  const [, navigate] = useLocation();
  const [isLinkShown, showLink] = useState(false);
  const keeping = useKeeping({ ...props, name });

  const read = async (data: string | Promise<string>) => keeping.open(await props.read(await data));
  useEffect(() => {
    // Once read, it leaves the address, or a reload would open it over the draft.
    const leave = () => navigate(page, { replace: true });
    if (shared) keeping.attempt(read(fromAddress(shared)).then(leave));
  }, [shared]);

  const file = JSON.stringify({ ...draft, version: 1 });
  const fileName = `${name.trim() || kind}.${game}.json`;
  return (
    <>
      <Keeping keeping={keeping} isLegal={isLegal}>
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
