import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { call, refusalOf, useCall } from "../ui/api";
import { Confirm, type Question } from "../ui/Confirm";
import { Notice } from "../ui/Notice";
import type { Refusal, Summary } from "../ui/protocol";
import { useWords } from "../ui/words";
import { exportRecord, mayExport } from "./exporting";
import { MatchLine } from "./MatchLine";
import { RecordImport } from "./RecordImport";
import { Results } from "./Results";
import { useStarting } from "./starting";

export function MyGames() {
  const t = useWords();
  const matches = useCall<Summary[]>("list_matches");
  const unlisted = useCall<number>("count_unlisted").result;
  const importing = useStarting();
  const [question, ask] = useState<Question | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  const report = (work: Promise<unknown>) => {
    setRefusal(null);
    work.then(matches.reload, (error) => setRefusal(refusalOf(error)));
  };
  const save = (match: Summary) =>
    exportRecord(t, match, (method) => call(method, { id: match.id }), ask, report);
  const leave = ({ key }: Summary) =>
    ask({
      text: t("ask-leave"),
      yes: t("leave-room"),
      onYes: () => report(call("forget_room", { key })),
    });
  const remove = ({ id }: Summary) =>
    ask({
      text: t("ask-delete"),
      yes: t("delete"),
      onYes: () => report(call("delete_match", { id })),
    });

  return (
    <main class="page">
      <div class="row heading">
        <h1>{t("my-games")}</h1>
        <div class="row">
          <Link class="button" href="/link">
            {t("open-link")}
          </Link>
          <RecordImport report={report} onKeep={(file) => importing.start("import_record", file)} />
        </div>
      </div>
      <Notice refusal={refusal ?? importing.refusal ?? matches.refusal} />
      {!!unlisted && (
        <p class="notice" role="alert">
          {t("games-unlisted", { count: unlisted })}
        </p>
      )}
      {matches.result?.length === 0 && (
        <p class="soft">
          {t("no-games")} <Link href="/">{t("start-one")}</Link>
        </p>
      )}
      <Results />
      <ul class="matches">
        {matches.result?.map((match) => (
          <MatchLine key={match.id} match={match}>
            {!match.key && mayExport(match) && (
              <button type="button" onClick={() => save(match)}>
                {t("export")}
              </button>
            )}
            <button type="button" onClick={() => (match.key ? leave : remove)(match)}>
              {t(match.key ? "leave-room" : "delete")}
            </button>
          </MatchLine>
        ))}
      </ul>
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </main>
  );
}
