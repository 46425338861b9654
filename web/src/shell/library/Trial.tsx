import { useMemo, useState } from "preact/hooks";
import { useDraft } from "../../ui/drafts";
import { Notice } from "../../ui/Notice";
import { WithPack } from "../../ui/packs";
import type { Args } from "../../ui/protocol";
import type { Brief } from "../../ui/types";
import { firstWorded, useWords } from "../../ui/words";
import type { Bench } from "./bench";
import { useEntryName } from "./content";
import { SECONDS, useTrial } from "./useTrial";

const MOST_NAMED = 8;
/** With fewer, the report says that it can show only a very large change. */
const FEW_GAMES = 60;

/** One button for a short balance report. */
export function Trial({ bench, isReady }: { bench: Bench; isReady: boolean }) {
  const t = useWords();
  const { game, of } = bench;
  const { sections } = bench.pack;
  const pack = useMemo(() => ({ version: 1, ...sections }), [sections]);
  const [options, setOptions] = useDraft<Args>(`pack.${of.key}.trial`, {});
  const [isSetting, setSetting] = useState(false);
  const { share, games, brief, refusal, start, cancel } = useTrial(game.id, pack, options);
  return (
    <section class="panel trial" data-setting={isSetting}>
      <WithPack pack={isReady ? pack : undefined}>
        <h2>{t("trial-title")}</h2>
        {!brief && (
          <p class="soft">{t(isReady ? "trial-about" : "trial-not-ready", { seconds: SECONDS })}</p>
        )}
        {share === undefined ? (
          <div class="row">
            <button type="button" class="primary" disabled={!isReady} onClick={start}>
              {t("trial-start")}
            </button>
            <button
              type="button"
              disabled={!isReady}
              aria-expanded={isSetting}
              onClick={() => setSetting(!isSetting)}
            >
              {t("trial-settings")}
            </button>
          </div>
        ) : (
          <div class="row">
            <progress value={share} aria-label={t("trial-title")} />
            <span>{t(share < 1 ? "trial-progress" : "trial-finishing", { games })}</span>
            <button type="button" onClick={cancel}>
              {t("cancel")}
            </button>
          </div>
        )}
        <Notice refusal={refusal} />
        <div role="status">{brief && <Findings bench={bench} brief={brief} />}</div>
        {isSetting && isReady && (
          <div class="trial-settings">
            <div class="row">
              <small class="soft">{t("trial-about-settings")}</small>
              {Object.keys(options).length > 0 && (
                <button type="button" onClick={() => setOptions({})}>
                  {t("trial-reset")}
                </button>
              )}
            </div>
            <game.Options
              options={{ ...options, pack }}
              onChange={({ pack: _, ...options }) => setOptions(options)}
              occupant={() => null}
            />
          </div>
        )}
      </WithPack>
    </section>
  );
}

function Findings({ bench, brief }: { bench: Bench; brief: Brief }) {
  const t = useWords();
  const entryName = useEntryName(bench.content);
  const nameOf = (part = "") => entryName(...(part.split(".") as [string, string]));
  const percent = (share = 0) => Math.round(100 * share);
  const { games, games_changed: changed, shifts, interval } = brief;
  const named = (parts: string[]) => {
    const names = parts.slice(0, MOST_NAMED).map(nameOf).join(t("list-separator"));
    const count = parts.length - MOST_NAMED;
    return count > 0 ? t("balance-and-more", { names, count }) : names;
  };
  const flagged = brief.parts.filter(({ flag }) => flag === "strong" || flag === "weak");
  const unremarkable = changed === null ? "unflagged" : "unsure";
  const quiet = changed === 0 ? "same" : games < FEW_GAMES ? "few" : unremarkable;
  const verdict = shifts.length || flagged.length ? "moved" : quiet;
  const lines = [
    ...flagged.map(({ part, flag }) => t(`trial-${flag}`, { name: nameOf(part) })),
    ...shifts.map(({ measure, of, before, after }) => {
      const shown = (value: number) => (measure === "rounds" ? value.toFixed(1) : percent(value));
      const name = of[0] && nameOf(of[0]);
      return t(`trial-shift-${measure}`, { name, before: shown(before), after: shown(after) });
    }),
    // The command line's wording serves, where it names no flag.
    ...brief.idle.map(({ cause, entries }) =>
      firstWorded(t, [`trial-idle-${cause}`, `balance-idle-${cause}`], { names: named(entries) }),
    ),
    changed ? t("trial-changed", { changed, games }) : "",
    ...brief.parts.slice(0, MOST_NAMED).map(({ part, held, used, ...scores }) => {
      const score = percent(scores.score_when_used ?? scores.score_when_held);
      return t(used ? "trial-use" : "trial-held", { name: nameOf(part), held, used, score });
    }),
    ...brief.settings.map((part) => t("trial-setting", { name: nameOf(part) })),
    t("trial-overall", {
      score: percent(brief.first_player),
      low: percent(interval[0]),
      high: percent(interval[1]),
      rounds: brief.rounds.toFixed(1),
    }),
  ];
  const method = [
    t(changed !== null ? "trial-compared" : "trial-alone", { games }),
    brief.is_random && t("trial-random"),
    t(games < FEW_GAMES ? "trial-few" : "trial-caveat"),
  ];
  return (
    <>
      <h3>{t(`trial-verdict-${verdict}`)}</h3>
      <ul>
        {lines.filter(Boolean).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <small class="soft">{method.filter(Boolean).join(" ")}</small>
    </>
  );
}
