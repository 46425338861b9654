import { useMemo, useState } from "preact/hooks";
import { Select } from "../../../ui/Select";
import { useWords } from "../../../ui/words";
import { CardFace, Printed } from "../table/Cards";
import { useFaces, useNames } from "../table/card-facts";
import { PARTS, partOf } from "../table/view";
import type { Face } from "../types";
import { Composer } from "./Composer";
import { type Editing, withCount } from "./decks";
import { bySet, filtersOf, searcher } from "./filters";
import type { Lists } from "./lists";

const PAGE = 40;
const MOST_IN_A_LIST = 99;

/** Every card, with a search box and filters. */
export function Pool({ lists, ...editing }: Editing & { lists: Lists }) {
  const t = useWords();
  const faces = useFaces();
  const name = useNames();
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [most, setMost] = useState(PAGE);
  const [composed, compose] = useState<string>();

  const filters = useMemo(() => filtersOf(t, faces, lists.items), [t, faces, lists.items]);
  const searchFor = useMemo(() => searcher(t), [t]);
  const found = useMemo(() => {
    const tests = Object.entries(filters).map(([by, all]) => all.get(chosen[by] ?? "")?.[1]);
    tests.push(searchFor(search));
    return bySet(faces).filter(([id, face]) => tests.every((passes) => passes?.(face, id) ?? true));
  }, [faces, filters, chosen, searchFor, search]);

  return (
    <section class="cry-pool" aria-label={t("cards")}>
      <div class="cry-filters">
        <input
          type="search"
          aria-label={t("search")}
          placeholder={t("search")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {Object.entries(filters).map(([by, all]) => (
          <Select
            key={by}
            aria-label={t(`filter-${by}`)}
            value={all.has(chosen[by] ?? "") ? (chosen[by] ?? "") : ""}
            options={[
              ["", t(`filter-${by}`)],
              ...[...all].map(([value, [label]]): [string, string] => [value, label]),
            ]}
            onChange={(value) => setChosen({ ...chosen, [by]: value })}
          />
        ))}
      </div>
      <p class="soft" role="status">
        {t("found", { count: found.length })}
      </p>
      <ul>
        {found.slice(0, most).map(([id, face]) => (
          <li key={id} data-card={id}>
            <Drawn id={id} face={face} />
            {Object.hasOwn(lists.cards, id) && (face.text || face.printed) && (
              <button
                type="button"
                aria-label={t("compose-card", { name: name(face) })}
                onClick={() => compose(id)}
              >
                {t("compose")}
              </button>
            )}
            <Counter {...editing} id={id} face={face} />
          </li>
        ))}
      </ul>
      {found.length > most && (
        <button type="button" onClick={() => setMost(most + PAGE)}>
          {t("show-more")}
        </button>
      )}
      {composed && <Composer id={composed} lists={lists} onClose={() => compose(undefined)} />}
    </section>
  );
}

/** Not drawn again when only the deck changes. */
const Drawn = ({ id, face }: { id: string; face: Face }) =>
  useMemo(
    () => (
      <CardFace id={id} face={face}>
        <Printed face={face} />
      </CardFace>
    ),
    [id, face],
  );

export function Counter({ deck, onChange, id, face }: Editing & { id: string; face: Face }) {
  const t = useWords();
  const name = useNames()(face);
  // A card list that was mended may have moved a card to the other deck.
  const held = PARTS.find((one) => Object.hasOwn(deck[one], id));
  const part = held ?? partOf(face);
  const count = (held && deck[held][id]) || 0;
  const step = (by: number, label: string, disabled: boolean) => (
    <button
      type="button"
      aria-label={t(label, { name })}
      disabled={disabled}
      onClick={() => onChange(withCount(deck, part, id, count + by))}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );
  return (
    <span class="cry-counter" data-some={count > 0}>
      {step(-1, "remove-card", count === 0)}
      <b>{count}</b>
      {step(1, "add-card", count >= MOST_IN_A_LIST)}
    </span>
  );
}
