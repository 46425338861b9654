import door from "icon:exit-door";
import arrow from "icon:save-arrow";
import bin from "icon:trash-can";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { call, exchange, refusalOf, useCall } from "../ui/api";
import { Confirm, type Question } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import type { Refusal, Summary } from "../ui/protocol";
import { useWords } from "../ui/words";
import { ProfileLink } from "./club/ClubLinks";
import { exportRecord, mayExport } from "./exporting";
import { MatchLine } from "./MatchLine";
import { RecordImport } from "./RecordImport";
import { Results } from "./Results";
import { useStarting } from "./starting";

const GAMES_A_PAGE = 30;

export function MyGames() {
  const t = useWords();
  const [skip, setSkip] = useState(0);
  // One more than is shown tells whether there is another page. Rooms come besides.
  const page = { skip, most: GAMES_A_PAGE + 1 };
  const matches = useCall("list_matches", page);
  const next = matches.result?.filter(({ key }) => !key)[GAMES_A_PAGE];
  const unlisted = useCall("count_unlisted", page).result;
  const importing = useStarting();
  const [question, ask] = useState<Question | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  const report = (work: Promise<unknown>) => {
    setRefusal(null);
    work.then(matches.reload, (error) => setRefusal(refusalOf(error)));
  };
  const save = (match: Summary) =>
    exportRecord(t, match, (method) => exchange(method, { id: match.id }), ask, report);
  const leave = (key: string) =>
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

  const turn = (pages: number) => {
    setSkip(skip + pages * GAMES_A_PAGE);
    scrollTo(0, 0);
  };

  return (
    <main class="page my-games">
      <div class="row heading">
        <h1>{t("my-games")}</h1>
        <div class="row">
          <Link class="button" href="/link">
            {t("open-link")}
          </Link>
          <RecordImport report={report} onKeep={(file) => importing.start("import_record", file)} />
          <Link class="button" href="/backup">
            {t("backup-link")}
          </Link>
        </div>
      </div>
      <Notice refusal={refusal ?? importing.refusal ?? matches.refusal} />
      {!!unlisted && (
        <p class="notice" role="alert">
          {t("games-unlisted", { count: unlisted })}
        </p>
      )}
      {!skip && matches.result?.length === 0 && (
        <p class="soft">
          {t("no-games")} <Link href="/">{t("start-one")}</Link>
        </p>
      )}
      <Results />
      <ul class="matches">
        {matches.result
          ?.filter((match) => match !== next)
          .map((match) => (
            <MatchLine key={match.id} match={match}>
              {!match.key && mayExport(match) && (
                <Deed icon={arrow} label={t("export")} onClick={() => save(match)} />
              )}
              <Deed
                icon={match.key ? door : bin}
                label={t(match.key ? "leave-room" : "delete")}
                onClick={() => (match.key ? leave(match.key) : remove(match))}
              />
            </MatchLine>
          ))}
      </ul>
      {(skip > 0 || next) && (
        <div class="row heading">
          <button type="button" disabled={!skip} onClick={() => turn(-1)}>
            {t("newer-games")}
          </button>
          <button type="button" disabled={!next} onClick={() => turn(1)}>
            {t("older-games")}
          </button>
        </div>
      )}
      <ProfileLink />
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </main>
  );
}

/** A narrow line has room only for its picture. */
function Deed({ icon, label, onClick }: { icon: string; label: string; onClick: () => void }) {
  return (
    <button type="button" aria-label={label} onClick={onClick}>
      <Icon path={icon} />
      <span>{label}</span>
    </button>
  );
}
