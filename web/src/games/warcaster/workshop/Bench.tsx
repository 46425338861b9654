/** The force beside what can go into it. A phone shows one at a time. */
import { useState } from "preact/hooks";
import { Notice } from "../../../ui/Notice";
import { useWords } from "../../../ui/words";
import { nameOf } from "../table/view";
import type { Limits, Review } from "../types";
import type { Editing } from "./editing";
import { Muster, unitAt } from "./Muster";
import { Rack } from "./Rack";
import { Recruits } from "./Recruits";

type Tab = "force" | "recruits" | "rack";

export function Bench({
  review,
  limits,
  ...editing
}: Editing & { review?: Review; limits?: Limits }) {
  const { force, faction } = editing;
  const t = useWords();
  const [chosen, setTab] = useState<Tab>("force");
  const [query, setQuery] = useState("");
  const tab = chosen === "recruits" && !faction ? "force" : chosen;
  const stock = tab === "rack" || !faction ? "rack" : "recruits";
  const tabs: Tab[] = faction ? ["force", "recruits", "rack"] : ["force", "rack"];
  const show = (next: Tab, button: HTMLElement) => {
    setTab(next);
    setQuery("");
    const bench = button.closest(".wn-bench");
    if (bench && bench.getBoundingClientRect().top < 0) bench.scrollIntoView();
  };
  return (
    <div class="wn-bench" data-tab={tab} data-stock={stock}>
      <section class="wn-section wn-muster">
        <h2>{t("units")}</h2>
        <Muster {...editing} review={review} />
      </section>
      <section class="wn-section wn-stock">
        <h2 class="unseen">{t(`tab-${stock}`, { count: force.rack.length })}</h2>
        <input
          type="search"
          aria-label={t(`search-${stock}`)}
          placeholder={t(`search-${stock}`)}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        {faction && stock === "recruits" ? (
          <Recruits {...editing} faction={faction} query={query} />
        ) : (
          <Rack {...editing} own={review?.cyphers} query={query} />
        )}
      </section>
      <div class="panel wn-verdict">
        {review && <Verdict {...{ review, limits }} about={stock === "rack" ? "rack" : "units"} />}
      </div>
      <div class="wn-tabs">
        {tabs.map((each) => (
          <button
            key={each}
            type="button"
            data-tab={each}
            aria-pressed={each === tab}
            onClick={({ currentTarget }) => show(each, currentTarget)}
          >
            {t(`tab-${each}`, { count: force.rack.length })}
          </button>
        ))}
      </div>
    </div>
  );
}

interface VerdictProps {
  review: Review;
  limits?: Limits;
  /** The place whose fault is shown before any other. */
  about: string;
}

/** The slots used, and the first of the faults. A unit's own are also shown beside it. */
function Verdict({ review, limits, about }: VerdictProps) {
  const t = useWords();
  const { slots, faults, profiles } = review;
  const first = faults.find(({ place }) => place === about) ?? faults[0];
  const culprit = first && profiles[unitAt(first)];
  return (
    <>
      <div class="row" role="status">
        {slots && limits && (
          <>
            <b>{t("slots", { used: slots[0], most: limits.units })}</b>
            {limits.heroes > 0 && <b>{t("hero-slots", { used: slots[1], most: limits.heroes })}</b>}
          </>
        )}
        <span data-legal={!first}>{t(first ? "faults" : "legal", { count: faults.length })}</span>
      </div>
      {first && (
        <Notice refusal={{ ...first, place: culprit && nameOf(t, culprit) }} game="warcaster" />
      )}
    </>
  );
}
