import "./options.css";
import type { OptionsProps } from "../../../ui/game";
import { Picker } from "../../../ui/Picker";
import { Term } from "../../../ui/Term";
import { useWords } from "../../../ui/words";
import { useCatalogue } from "../asking";
import { Coin } from "../table/Coin";
import type { Catalogue, Options as Given } from "../types";
import { FreeChoice } from "./FreeChoice";

const ROUND_LIMITS = [30, 50, 100, 200, null];
const SETUPS: Form["setup"][] = ["random", "draft", "elimination", "fixed", "free"];

type Form = ReturnType<typeof formOf>;

/** To the engine, a free choice is the fixed set-up with lists for armies. */
const formOf = ({ players, sets, setup, armies = null, round_limit = 100 }: Given) =>
  ({
    players: players ?? 2,
    sets: sets ?? "base",
    setup: Array.isArray(armies) ? "free" : (setup ?? "random"),
    armies,
    round_limit,
  }) as const;

export const playersIn = (options: Given) => formOf(options).players;

export function Options({ options, onChange }: OptionsProps<Given>) {
  const t = useWords();
  const catalogue = useCatalogue().result;
  if (!catalogue) return null;
  const form = formOf(options);
  const change = (changes: Partial<Form>) => {
    const next = { ...form, ...changes };
    const setup = next.setup === "free" ? "fixed" : next.setup;
    onChange({ ...options, ...next, setup, armies: armiesFor(next, catalogue) });
  };
  const picker = (key: "players" | "sets" | "setup", values: (string | number)[]) => (
    <div class={`wc-option-${key}`}>
      <Picker
        legend={t(key)}
        value={form[key]}
        options={values.map((value) => ({
          value,
          label: t(`${key}-${value}`),
          detail: t(`about-${key}-${value}`),
        }))}
        onChange={(value) => change({ [key]: value })}
      />
    </div>
  );

  return (
    <>
      {picker("players", Object.keys(catalogue.army_sizes).map(Number))}
      {picker("sets", Object.keys(catalogue.sets))}
      {picker("setup", SETUPS)}
      {form.setup === "fixed" && (
        <div class="wc-line-ups">
          <Picker
            legend={t("line-up")}
            value={form.armies}
            options={lineUpsFor(form, catalogue).map(([value, lineUp]) => ({
              value,
              label: t(`armies-${value}`),
              detail: <LineUp {...lineUp} />,
            }))}
            onChange={(armies) => change({ armies })}
          />
        </div>
      )}
      {Array.isArray(form.armies) && (
        <FreeChoice
          key={form.players}
          armies={form.armies}
          cards={catalogue.cards}
          units={catalogue.sets[form.sets] ?? []}
          onChange={(armies) => change({ armies })}
        />
      )}
      <Picker
        legend={t("round-limit")}
        value={form.round_limit}
        options={ROUND_LIMITS.map((rounds) => ({
          value: rounds,
          label: rounds ? t("after-rounds", { rounds }) : t("never"),
        }))}
        onChange={(round_limit) => change({ round_limit })}
      />
    </>
  );
}

export function Terms({ options }: { options: Given }) {
  const t = useWords();
  const lineUps = useCatalogue().result?.line_ups;
  const { sets, setup, armies, round_limit: rounds } = formOf(options);
  const lineUp = Array.isArray(armies) ? { armies, ours: false } : lineUps?.[armies ?? ""];
  return (
    <>
      <Term name={t("sets")}>{t(`sets-${sets}`)}</Term>
      <Term name={t("setup")}>
        {t(typeof armies === "string" ? `armies-${armies}` : `setup-${setup}`)}
        {lineUp && <LineUp armies={lineUp.armies} ours={false} />}
      </Term>
      <Term name={t("round-limit")}>{rounds ? t("after-rounds", { rounds }) : t("never")}</Term>
    </>
  );
}

function LineUp({ armies, ours }: Omit<Catalogue["line_ups"][string], "leader">) {
  const t = useWords();
  return (
    <>
      {armies.map((army, seat) => (
        <span key={seat} class="wc-line-up">
          {army.map((unit) => (
            <span key={unit} role="img" aria-label={t(`name-${unit}`)} title={t(`name-${unit}`)}>
              <Coin coin={unit} seat={seat} />
            </span>
          ))}
        </span>
      ))}
      {ours && t("our-line-up")}
    </>
  );
}

function lineUpsFor({ players, sets }: Form, catalogue: Catalogue) {
  return Object.entries(catalogue.line_ups).filter(
    ([, { armies }]) =>
      armies.length === players &&
      armies.flat().every((unit) => catalogue.sets[sets]?.includes(unit)),
  );
}

/** The armies that suit the rest of the form, keeping as much of the last choice as still fits. */
function armiesFor(form: Form, catalogue: Catalogue): Form["armies"] {
  const names = lineUpsFor(form, catalogue).map(([name]) => name);
  if (form.setup === "fixed") return names.find((name) => name === form.armies) ?? names[0] ?? null;
  if (form.setup !== "free") return null;

  const last = Array.isArray(form.armies)
    ? form.armies
    : (catalogue.line_ups[form.armies ?? names[0] ?? ""]?.armies ?? []);
  const units = catalogue.sets[form.sets] ?? [];
  const spare = units.filter((unit) => !last.flat().includes(unit));
  return Array.from({ length: form.players }, (_, seat) =>
    Array.from(
      { length: catalogue.army_sizes[form.players] ?? 0 },
      (_, slot) => units.find((unit) => unit === last[seat]?.[slot]) ?? spare.shift() ?? "",
    ),
  );
}
