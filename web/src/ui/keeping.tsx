/** What every builder shares: opening, naming, saving and deleting, and the way there and back. */
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { areAlike } from "./alike";
import { refusalOf, useShelf } from "./api";
import { Confirm, type Question } from "./Confirm";
import { useDraft } from "./drafts";
import { Notice } from "./Notice";
import type { Refusal } from "./protocol";
import { useWords } from "./words";

const LONGEST_NAME = 60;

interface Work<Document> {
  game: string;
  kind: string;
  draft: Document;
  name: string;
  /** What can be started from besides the player's own, each with its label. */
  stock: [string, Document][];
  onName: (name: string) => void;
  /** The name is that of a saved document, or empty for any other. */
  onOpen: (document: Document, name: string) => void;
  /** Whether two documents hold the same work. */
  isSame?: (one: Document, other: Document) => boolean;
}

const unnamed = (document: object) => ({ ...document, name: undefined });
const isSameButForName = (one: object, other: object) => areAlike(unnamed(one), unnamed(other));

export function useKeeping<Document extends object>(work: Work<Document>) {
  const { game, kind, draft, stock, onOpen, isSame = isSameButForName } = work;
  const t = useWords();
  const shelf = useShelf<Document>(game, kind);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [question, ask] = useState<Question | null>(null);
  // What was last opened or saved. Saving under its name replaces it unasked.
  const [settled, settle] = useDraft<{ document?: Document; name?: string }>(
    `${game}.${kind}.opened`,
    {},
  );

  const name = work.name.trim();
  const kept = shelf.items ?? [];
  const isKept = kept.some((each) => each.name === name);
  const isOwnName = isKept && settled.name === name;
  // A file opens once it has been read, and the draft may have changed by then.
  const latest = useRef(draft);
  latest.current = draft;
  const isDraft = (document?: Document) => !!document && isSame(document, latest.current);
  const attempt = (request: Promise<unknown>) =>
    request.then(
      () => setRefusal(null),
      (error) => setRefusal(refusalOf(error)),
    );
  const confirm = (isNeeded: boolean, deed: string, onYes: () => void) =>
    isNeeded ? ask({ text: t(`ask-${deed}-kept`, { name }), yes: t(deed), onYes }) : onYes();

  /** Puts another document in the draft's place, asking first if that would lose work. */
  const open = (document: Document, savedAs = "") => {
    const sound = [...kept.filter(({ fault }) => !fault), settled];
    const safe = [document, ...stock.map(([, one]) => one), ...sound.map((one) => one.document)];
    confirm(!safe.some(isDraft), "discard", () => {
      settle({ document, name: savedAs });
      setRefusal(null);
      onOpen(document, savedAs);
    });
  };
  const put = () => {
    const document = "name" in draft ? { ...draft, name } : draft;
    attempt(shelf.put(name, document).then(() => settle({ document, name })));
  };
  return {
    ...work,
    open,
    attempt,
    shelf,
    isKept,
    isSaved: isOwnName && isDraft(settled.document),
    sources: [
      ...stock.map(([label, document]) => ({ label, go: () => open(document) })),
      ...kept.map(({ name, document, fault }) => ({
        label: name,
        // One that today's rules refuse can still be named, and so deleted.
        go: () => (fault ? [setRefusal(fault), work.onName(name)] : open(document, name)),
      })),
    ],
    save: () => confirm(isKept && !isOwnName, "replace", put),
    remove: () => confirm(true, "delete", () => attempt(shelf.remove(name))),
    refusal: refusal ?? shelf.refusal,
    dialog: question && <Confirm question={question} onClose={() => ask(null)} />,
  };
}

interface Props<Document extends object> {
  keeping: ReturnType<typeof useKeeping<Document>>;
  isLegal?: boolean;
  /** The builder's own buttons. */
  children?: ComponentChildren;
}

export function Keeping<Document extends object>(props: Props<Document>) {
  const { keeping, isLegal = true, children } = props;
  const { game, name, sources } = keeping;
  const t = useWords();
  const origin: string = history.state?.origin ?? `/new/${game}`;
  const canSave = isLegal && name.trim() !== "";
  return (
    <div class="keeping">
      <div class="row">
        <select
          aria-label={t("open-kept")}
          onChange={({ currentTarget: select }) => {
            sources[select.selectedIndex - 1]?.go();
            select.selectedIndex = 0;
          }}
        >
          <option>{t("open-kept")}</option>
          {sources.map(({ label }, index) => (
            <option key={index}>{label}</option>
          ))}
        </select>
        <input
          aria-label={t("kept-name")}
          placeholder={t("kept-name")}
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => keeping.onName(event.currentTarget.value)}
        />
        <button type="button" class="primary" disabled={!canSave} onClick={keeping.save}>
          {t("save")}
        </button>
        {keeping.isKept && (
          <button type="button" onClick={keeping.remove}>
            {t("delete")}
          </button>
        )}
      </div>
      <div class="row keeping-tools">
        {children}
        <Link class="link" href={origin}>
          {t(origin.startsWith("/room/") ? "to-room" : "to-new-game")}
        </Link>
      </div>
      <div role="status">{keeping.isSaved && t("saved", { name: name.trim() })}</div>
      <Notice refusal={keeping.refusal} game={game} />
      {keeping.dialog}
    </div>
  );
}

/** A link to a builder, whose own link then leads back here. */
export function BuilderLink({ href, children }: { href: string; children: ComponentChildren }) {
  const [origin] = useLocation();
  return (
    <Link class="link" href={href} state={{ origin }}>
      {children}
    </Link>
  );
}
