import { useState } from "preact/hooks";
import { useWords, type Words } from "../../../ui/words";
import { CardFace, keywordsOf } from "../table/Cards";
import { sentences, useFaces, useNames } from "../table/card-facts";
import { TYPES } from "../table/symbols";
import { PARTS, partOf } from "../table/view";
import type { Face } from "../types";
import { type Editing, withCount } from "./decks";

const PAGE = 150;
const MOST_IN_A_LIST = 99;
const FACTIONS = ["lantern", "gale", "mire", "hollow", "free", "own"];
const TIMINGS = ["command", "tactic", "warcry", "support", "enemy_tactic", "losing_roll"];

interface Filter {
  values: string[];
  label: (t: Words, value: string) => string;
  passes: (face: Face, value: string) => boolean;
}

const FILTERS: Record<string, Filter> = {
  side: {
    values: ["good", "evil", "neutral"],
    label: (t, value) => t(`side-${value}`),
    passes: ({ alignment }, value) => alignment === value || alignment === "neutral",
  },
  faction: {
    values: FACTIONS,
    label: (t, value) => t(`faction-${value}`),
    passes: ({ faction }, value) => faction === value,
  },
  type: {
    values: TYPES,
    label: (t, value) => t(`name-${value}`),
    passes: ({ type }, value) => type === value,
  },
  timing: {
    values: TIMINGS,
    label: (t, value) => t(`name-when-${value}`),
    passes: ({ abilities }, value) => abilities.some(({ when }) => when === value),
  },
  cost: {
    values: ["0", "1", "2", "3", "4", "5", "6", "7", "8+"],
    label: (_, value) => value,
    passes: ({ cost }, value) => Math.min(cost, 8) === Number.parseInt(value, 10),
  },
};

/** Every card, with a search box and filters. */
export function Pool(editing: Editing) {
  const t = useWords();
  const faces = useFaces();
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [most, setMost] = useState(PAGE);

  const words = folded(search).split(/\s+/).filter(Boolean);
  const found = Object.entries(faces).filter(
    ([, face]) =>
      Object.entries(chosen).every(([by, value]) => !value || FILTERS[by]?.passes(face, value)) &&
      words.every((word) =>
        folded(`${face.name} ${face.name_ja ?? ""} ${textOf(t, face)}`).includes(word),
      ),
  );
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
        {Object.entries(FILTERS).map(([by, { values, label }]) => (
          <select
            key={by}
            aria-label={t(`filter-${by}`)}
            onChange={(event) => setChosen({ ...chosen, [by]: event.currentTarget.value })}
          >
            <option value="">{t(`filter-${by}`)}</option>
            {values.map((value) => (
              <option key={value} value={value}>
                {label(t, value)}
              </option>
            ))}
          </select>
        ))}
      </div>
      <p class="soft" role="status">
        {t("found", { count: found.length })}
      </p>
      <ul>
        {found.slice(0, most).map(([id, face]) => (
          <li key={id} data-card={id}>
            <CardFace id={id} face={face} />
            <Counter {...editing} id={id} face={face} />
          </li>
        ))}
      </ul>
      {found.length > most && (
        <button type="button" onClick={() => setMost(most + PAGE)}>
          {t("show-more")}
        </button>
      )}
    </section>
  );
}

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

/** All that a card says. */
export function textOf(t: Words, face: Face) {
  const kind = t(`name-${face.slot ?? face.type}`);
  const abilities = sentences(t, face.lines.flat());
  return [kind, ...keywordsOf(t, face), abilities, face.text].filter(Boolean).join("\n");
}

/** Without case or width, and with hiragana as katakana. */
const folded = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
