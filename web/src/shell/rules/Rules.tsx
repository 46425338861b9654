import { Fragment } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { useCall } from "../../ui/api";
import type { GameModule } from "../../ui/game";
import { Awaited, useLazy } from "../../ui/lazy";
import { type Choice, Select } from "../../ui/Select";
import { LanguageContext, useWords } from "../../ui/words";
import { Diagram } from "./Diagram";
import { folded, sectionsOf, textOf } from "./sections";

export function Rules({ game, rule }: { game: GameModule; rule?: string }) {
  const t = useWords();
  const language = useContext(LanguageContext);
  const { value: text, refusal } = useLazy(textOf(game.id, language));
  const sections = useMemo(() => sectionsOf(text ?? "", game.id), [text, game]);
  const diagrams = useCall("diagrams", { game: game.id }).result;
  const [query, setQuery] = useState("");
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  const found = sections.filter(({ words }) => wanted.every((word) => words.includes(word)));
  const contents = found.slice(wanted.length ? 0 : 1);
  const [, navigate] = useLocation();

  useEffect(() => {
    const heading = sections && document.getElementById(`rule-${rule}`)?.parentElement;
    if (!heading) return diagrams ? undefined : window.scrollTo(0, 0);
    heading.classList.add("cited");
    heading.scrollIntoView({ block: "center" });
    return () => heading.classList.remove("cited");
  }, [rule, sections, diagrams]);

  if (!text) return <Awaited refusal={refusal} />;
  return (
    <main class="page rules">
      <nav aria-label={t("contents")}>
        {history.length > 1 && (
          <button type="button" onClick={() => history.back()}>
            {t("back")}
          </button>
        )}
        <Select
          aria-label={t("contents")}
          value=""
          options={[
            ["", t("contents")],
            ...contents.map(({ title, rule: id }): Choice<string> => [id ?? title, title, !id]),
          ]}
          onChange={(id) => navigate(`/rules/${game.id}/${id}`, { replace: true })}
        />
        {contents.map(({ title, rule: id }) =>
          id ? (
            <Link key={id} href={`/rules/${game.id}/${id}`} aria-current={id === rule} replace>
              {title}
            </Link>
          ) : (
            <b key={title}>{title}</b>
          ),
        )}
      </nav>
      {/* A link within a rule may lead to one that the search has hidden. */}
      <article
        class="panel"
        onClickCapture={({ target }) => target instanceof HTMLAnchorElement && setQuery("")}
      >
        <div class="row">
          <input
            type="search"
            aria-label={t("search-rules")}
            placeholder={t("search-rules")}
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
          <Link class="link" href={`/learn/${game.id}`}>
            {t("learn")}
          </Link>
        </div>
        <p role="status">{found.length === 0 && t("no-rule-found")}</p>
        {found.map((section) => {
          const drawn = diagrams?.find((diagram) => diagram.rule === section.rule);
          return (
            <Fragment key={section.rule ?? section.title}>
              <div dangerouslySetInnerHTML={{ __html: section.html }} />
              {drawn && <Diagram game={game} drawn={drawn} />}
            </Fragment>
          );
        })}
      </article>
    </main>
  );
}
