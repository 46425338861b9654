import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isStaticSite } from "../../site/engine";
import { useCall } from "../../ui/api";
import { Notice } from "../../ui/Notice";
import type { Summary } from "../../ui/protocol";
import { useWords } from "../../ui/words";
import { useWaiting } from "../club/waiting";
import { EndedLine, MatchLine } from "../MatchLine";
import { isAwaited } from "../standing";

const UNFINISHED_SHOWN = 3;
const REFRESH_MS = 15_000;

/**
 * The top of the home page: the games to carry on, or else a welcome. It has one height for both,
 * since the list may come seconds after the buttons beneath it.
 */
export function Porch() {
  const t = useWords();
  const { result, refusal, reload } = useCall("list_matches", { only_unfinished: true });
  const open = result?.filter((match) => !match.outcome || match.offers_rematch) ?? [];
  const { rooms } = useWaiting();
  const reasonOf = (match: Summary) => rooms.find(({ key }) => key === match.key)?.reason;
  const awaited = open.filter(
    (match) => match.offers_rematch || isAwaited(match) || reasonOf(match),
  );
  // Their games have joined the finished ones, so they are in no line of this list.
  const ended = rooms.filter(
    ({ key, reason }) => reason === "result" && !open.some((it) => it.key === key),
  );
  const unfinished = open.filter((match) => !awaited.includes(match));
  // A friend may have played meanwhile.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    window.addEventListener("focus", reload);
    return () => {
      clearInterval(timer);
      window.removeEventListener("focus", reload);
    };
  }, [reload]);
  const welcomes = !open.length && !ended.length && !refusal && (result || isStaticSite);
  return (
    <div class="porch">
      <div class={welcomes ? "welcome" : "unseen"}>
        <h1>{t("tagline")}</h1>
        <p class="soft">{t("introduction")}</p>
      </div>
      <Notice refusal={refusal} />
      <Lines heading={t("waiting-for-you")}>
        {[
          ...awaited.map((match) => (
            <MatchLine key={match.id} match={match} reason={reasonOf(match)} />
          )),
          ...ended.map((room) => <EndedLine key={room.key} room={room} />),
        ]}
      </Lines>
      <Lines heading={t("continue-heading")}>
        {unfinished.slice(0, UNFINISHED_SHOWN).map((match) => (
          <MatchLine key={match.id} match={match} />
        ))}
      </Lines>
    </div>
  );
}

function Lines({ heading, children }: { heading: string; children: JSX.Element[] }) {
  if (!children.length) return null;
  return (
    <section>
      <h2>{heading}</h2>
      <ul class="matches">{children}</ul>
    </section>
  );
}
