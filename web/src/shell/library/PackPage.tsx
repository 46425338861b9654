import { useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { call } from "../../ui/api";
import { Confirm, type Question } from "../../ui/Confirm";
import { download } from "../../ui/files";
import { Notice } from "../../ui/Notice";
import { useWords } from "../../ui/words";
import type { Bench } from "./bench";
import { libraryPath, NEW, useEntryName } from "./content";
import { EntryPicture } from "./EntryCard";
import { FaultElsewhere } from "./FaultElsewhere";
import { valuesOf } from "./form/shapes";
import { Switch } from "./PackList";
import { Trial } from "./Trial";
import { useDeeds } from "./useLibrary";

const MOST_LISTED = 60;

export function PackPage({ bench, section }: { bench: Bench; section?: string }) {
  const t = useWords();
  const [, navigate] = useLocation();
  const { of, pack, reload } = bench;
  const { attempt, refusal } = useDeeds(reload);
  const [question, ask] = useState<Question | null>(null);
  const [name, setName] = useState<string | null>(null);

  const rename = (event: Event) => {
    event.preventDefault();
    attempt(call("rename_pack", { ...of, name: name ?? "" }).then(() => setName(null)));
  };
  const remove = () =>
    ask({
      text: t("ask-delete-kept", { name: pack.name }),
      yes: t("delete"),
      onYes: () => attempt(call("delete_pack", of).then(() => navigate(libraryPath(of.game)))),
    });
  const handOut = () => call("export_own_pack", of).then((it) => download(it.name, it.text));
  const own = Object.entries(pack.sections).flatMap(([section, table]) =>
    Object.keys(table).map((id): [string, string] => [section, id]),
  );

  return (
    <main class="page library">
      <header>
        <Link class="link" href={libraryPath(of.game)}>
          ‹ {t("library-title", { title: t("game-title") })}
        </Link>
        <h1>{pack.name}</h1>
        {name === null ? (
          <div class="row">
            <Switch
              isOn={pack.is_on}
              onChange={(is_on) => attempt(call("switch_pack", { ...of, is_on }))}
            >
              {t("library-is-on")}
            </Switch>
            <button type="button" onClick={() => setName(pack.name)}>
              {t("library-rename")}
            </button>
            <button type="button" onClick={() => attempt(handOut())}>
              {t("library-export")}
            </button>
            <button type="button" onClick={remove}>
              {t("delete")}
            </button>
            <Link class="link" href={`/new/${of.game}`}>
              {t("to-new-game")}
            </Link>
          </div>
        ) : (
          <form class="row" onSubmit={rename}>
            <input
              aria-label={t("kept-name")}
              maxLength={80}
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
            <button type="submit" disabled={!name.trim()}>
              {t("save")}
            </button>
            <button type="button" onClick={() => setName(null)}>
              {t("cancel")}
            </button>
          </form>
        )}
        <Notice refusal={refusal} />
      </header>
      <div class="bench">
        <section class="panel">
          <h2>{t("library-entries")}</h2>
          {own.length ? (
            <Entries bench={bench} entries={own} />
          ) : (
            <p class="soft">{t("library-empty")}</p>
          )}
          <FaultElsewhere bench={bench} fault={pack.fault} />
        </section>
        <Catalogue bench={bench} chosen={section} />
        <Trial bench={bench} isReady={own.length > 0 && !pack.fault} />
      </div>
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </main>
  );
}

/** All of the game's entries, by section. */
function Catalogue({ bench, chosen }: { bench: Bench; chosen?: string }) {
  const t = useWords();
  const { of, content, schema } = bench;
  const nameOf = useEntryName(content);
  const [typed, setTyped] = useState("");
  const sections = Object.keys(content);
  const isOpen = (name: string) => Boolean(valuesOf(schema.properties?.[name] ?? {}));
  const section = chosen ?? sections.find(isOpen) ?? sections[0] ?? "";
  const plain = (text: string) => text.normalize("NFKC").toLowerCase().trim();
  const found = Object.keys(content[section] ?? {})
    .filter((id) => plain(`${id} ${nameOf(section, id)}`).includes(plain(typed)))
    .map((id): [string, string] => [section, id]);
  return (
    <section class="panel catalogue">
      <h2>{t("library-catalogue")}</h2>
      <nav class="sections" aria-label={t("library-catalogue")}>
        {sections.map((name) => (
          <Link
            key={name}
            replace
            href={libraryPath(of.game, of.key, name)}
            aria-current={name === section}
          >
            {schema.properties?.[name]?.title ?? name}
          </Link>
        ))}
      </nav>
      <div class="field-line">
        <input
          type="search"
          aria-label={t("library-search")}
          placeholder={t("library-search")}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        {isOpen(section) && (
          <Link class="button" href={libraryPath(of.game, of.key, section, NEW)}>
            {t("library-add")}
          </Link>
        )}
      </div>
      <Entries bench={bench} entries={found} />
      {!found.length && <p class="soft">{t("library-none-found")}</p>}
    </section>
  );
}

function Entries({ bench, entries }: { bench: Bench; entries: [string, string][] }) {
  const t = useWords();
  const { of, pack, builtIn, content } = bench;
  const nameOf = useEntryName(content);
  return (
    <>
      <div class="entries">
        {entries.slice(0, MOST_LISTED).map(([section, id]) => (
          <Link
            key={`${section}.${id}`}
            class="button"
            href={libraryPath(of.game, of.key, section, id)}
          >
            <EntryPicture game={bench.game} id={id} entry={content[section]?.[id]} />
            <span>{nameOf(section, id)}</span>
            {pack.sections[section]?.[id] !== undefined && (
              <small class="tag">
                {t(builtIn[section]?.[id] === undefined ? "library-added" : "library-changed")}
              </small>
            )}
          </Link>
        ))}
      </div>
      {entries.length > MOST_LISTED && (
        <p class="soft">{t("library-more-entries", { count: entries.length - MOST_LISTED })}</p>
      )}
    </>
  );
}
