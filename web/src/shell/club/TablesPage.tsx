import { useEffect, useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { call, useCall } from "../../ui/api";
import { Notice } from "../../ui/Notice";
import type { OpenTable } from "../../ui/types";
import { useWords } from "../../ui/words";
import { describePace } from "../rooms/paces";
import { ClubPage } from "./ClubPage";
import { Entry } from "./Entry";

const REFRESH_MS = 5000;

/** The two ways into a room for someone who has no link: its code, and the open tables. */
export function TablesPage() {
  const t = useWords();
  const [, navigate] = useLocation();
  const [code, setCode] = useState("");
  const join = async () => navigate(`/room/${(await call("find_invitation", { text: code })).key}`);
  return (
    <ClubPage heading={t("join-a-room")}>
      <div class="panel">
        <Entry
          label={t("type-code")}
          button={t("join")}
          class="code"
          autocapitalize="characters"
          isPrimary
          text={code}
          onText={setCode}
          onSubmit={join}
        />
      </div>
      <OpenTables />
    </ClubPage>
  );
}

function OpenTables() {
  const t = useWords();
  const { result: tables, refusal, reload } = useCall("list_tables", {});
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);
  return (
    <section class="stack">
      <h2>{t("open-tables")}</h2>
      <Notice refusal={refusal} />
      {tables?.length === 0 && <p class="soft">{t("no-open-tables")}</p>}
      <ul class="stack">
        {tables?.map((table) => (
          <Table key={table.seats[0]?.key} table={table} />
        ))}
      </ul>
    </section>
  );
}

function Table({ table }: { table: OpenTable }) {
  const t = useWords(table.game);
  const cpus = table.players.filter((player) => player !== "person");
  const terms = [
    `${t("pace")}: ${describePace(t, table.pace)}`,
    ...cpus.map((level) => t(`player-${level}`)),
    ...(table.has_pack ? [t("table-has-pack")] : []),
  ];
  return (
    <li class="panel club-line">
      <div>
        <h3>{t("game-title")}</h3>
        <div>{t("table-host", { name: table.host || t("nameless") })}</div>
        <small class="soft">{terms.join(" · ")}</small>
      </div>
      {table.own_key ? (
        <Link class="button" href={`/room/${table.own_key}`}>
          {t("table-is-yours")}
        </Link>
      ) : (
        table.seats.map(({ seat, key }) => (
          <Link key={key} class="button" href={`/room/${key}`}>
            {t("join-as", { seat })}
          </Link>
        ))
      )}
    </li>
  );
}
