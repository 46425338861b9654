import { useMemo, useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { areAlike } from "../../ui/alike";
import { call, refusalOf } from "../../ui/api";
import { Confirm, type Question } from "../../ui/Confirm";
import { forgetDraft, useDraft } from "../../ui/drafts";
import { Notice } from "../../ui/Notice";
import type { Refusal } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import type { Bench } from "./bench";
import { idFor, libraryPath, NEW, useEntryName } from "./content";
import { EntryCard } from "./EntryCard";
import { FaultElsewhere } from "./FaultElsewhere";
import { FormContext } from "./form/context";
import { Field, Fields } from "./form/Field";
import { habitsOf } from "./form/habits";
import { blank, entryShapeOf, isTable, resolved, stepsOf, valuesOf } from "./form/shapes";
import { useVerdict } from "./useVerdict";

interface Props {
  bench: Bench;
  section: string;
  id: string;
  original?: string;
}

export function EntryPage({ bench, section, id: given, original }: Props) {
  const t = useWords();
  const [, navigate] = useLocation();
  const { of, pack, schema, builtIn, content } = bench;
  const nameOf = useEntryName(content);
  const table = schema.properties?.[section] ?? {};
  const shape = entryShapeOf(table);
  const { properties } = resolved(schema, shape);
  const isNew = given === NEW;
  const from = content[section]?.[original ?? given];
  const unnamed = isTable(from) ? { ...from, name: undefined, name_ja: undefined } : from;
  const first = (isNew ? unnamed : from) ?? blank(schema, shape);

  const draftName = ["pack", of.key, section, given, original].join(".");
  const [draft, setDraft] = useDraft<{ edit?: { entry: unknown }; id?: string }>(draftName, {});
  const entry = draft.edit ? (draft.edit.entry ?? "") : first;
  const isTaken = (id: string) => Object.values(content).some((it) => Object.hasOwn(it, id));
  const madeId = idFor(isTable(entry) ? entry.name : "", isTaken);
  const id = isNew ? draft.id?.trim() || madeId : given;
  const request = { ...of, section, id, entry };
  const { tried, sound, isCurrent } = useVerdict(request);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [question, ask] = useState<Question | null>(null);

  const found = isNew && isTaken(id) ? idTaken(section, id) : tried?.fault;
  const [inSection, inEntry, ...steps] = stepsOf(found?.place);
  const isHere = inSection === section && (inEntry === id || (!isCurrent && inEntry === tried?.id));
  const own = found && isHere ? { steps, refusal: found } : undefined;
  const idFault = own && isNew && /^invalid-pack-(id|new-id|misspelt)/.test(own.refusal.id);
  const { useVocabulary = () => undefined } = bench.game;
  const vocabulary = useVocabulary();
  const context = useMemo(
    () => ({ root: schema, habits: habitsOf(schema, content, vocabulary) }),
    [schema, content, vocabulary],
  );

  const back = libraryPath(of.game, of.key, section);
  const put = (entry: unknown) =>
    call("put_entry", { ...request, entry }).then(
      () => {
        forgetDraft(draftName);
        bench.reload();
        navigate(back);
      },
      (error) => setRefusal(refusalOf(error)),
    );
  const save = () => {
    if (!own || !isCurrent) return put(entry);
    document.querySelector(".entry-form .notice")?.scrollIntoView({ block: "center" });
  };
  const isBuiltIn = builtIn[section]?.[id] !== undefined;
  const removal = t(isBuiltIn ? "library-restore" : "delete");
  const remove = () => {
    const text = t(isBuiltIn ? "library-ask-restore" : "ask-delete-kept", {
      name: nameOf(section, id),
    });
    ask({ text, yes: removal, onYes: () => put(null) });
  };
  const isEdited = !areAlike(entry, first);
  const field = {
    shape,
    label: table.title ?? section,
    value: entry,
    onChange: (entry: unknown) => {
      setRefusal(null);
      setDraft({ ...draft, edit: { entry } });
    },
    fault: idFault ? undefined : own,
    isRequired: true,
  };

  return (
    <main class="page library entry">
      <header>
        <Link class="link" href={back}>
          ‹ {pack.name}
        </Link>
        <h1>{isNew ? t("library-new-entry", { section: table.title }) : nameOf(section, id)}</h1>
        <p class="soft">{table.description}</p>
      </header>
      <aside class="panel preview" aria-label={t("library-card")} data-stale={Boolean(found)}>
        {sound ? (
          <EntryCard bench={bench} sound={sound} shape={shape} />
        ) : (
          <p class="soft">{t("library-no-card")}</p>
        )}
      </aside>
      <div class="panel entry-form">
        <FormContext.Provider value={context}>
          {properties ? <Fields {...field} isEntry /> : <Field {...field} />}
          {isNew && (
            <div class="field-grid">
              <Field
                shape={{ type: "string", default: madeId, description: t("library-about-id") }}
                label={t("library-id")}
                value={draft.id}
                onChange={(id) => setDraft({ ...draft, id: id as string | undefined })}
                fault={idFault ? own : undefined}
              />
            </div>
          )}
        </FormContext.Provider>
        {!isNew && (
          <div class="row">
            {valuesOf(table) && (
              <Link class="button" href={libraryPath(of.game, of.key, section, NEW, id)}>
                {t("library-copy")}
              </Link>
            )}
            {pack.sections[section]?.[id] !== undefined && (
              <button type="button" onClick={remove}>
                {removal}
              </button>
            )}
          </div>
        )}
      </div>
      <footer class="saving">
        {!own && isCurrent && <FaultElsewhere bench={bench} fault={found} />}
        <Notice refusal={refusal} />
        <div class="row">
          <button type="button" class="primary" disabled={!isNew && !isEdited} onClick={save}>
            {t("library-save")}
          </button>
          {isEdited && (
            <button type="button" onClick={() => setDraft({})}>
              {t("discard")}
            </button>
          )}
          {own && <small>{t("library-mend-first")}</small>}
        </div>
      </footer>
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </main>
  );
}

const idTaken = (section: string, id: string): Refusal => ({
  id: "invalid-pack-id-taken",
  args: {},
  place: `${section}.${id}`,
});
