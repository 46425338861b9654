/** The fields of an ability, drawn from the rules' own description of one. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Select } from "../../../ui/Select";
import { useWords } from "../../../ui/words";
import { tagName } from "../table/card-facts";
import type { AbilityForm, Field } from "../types";

interface Setting {
  form: AbilityForm;
  tags: string[];
  /** The place of the fault, as the rules write it. */
  flawed: string;
}

interface Props {
  field: Field;
  place: string;
  label: string;
  value: unknown;
  onChange: (value: unknown) => void;
}

const SettingContext = createContext<Setting | null>(null);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const firstOf = ({ most, first }: Field) => (most === null ? first : [first]);

export function Abilities({
  abilities,
  onChange,
  ...setting
}: Setting & { abilities: unknown[]; onChange: (abilities: unknown[]) => void }) {
  return (
    <SettingContext.Provider value={setting}>
      <Entry
        field={setting.form.abilities}
        place="abilities"
        value={abilities}
        onChange={(value) => onChange(listOf(value))}
      />
    </SettingContext.Provider>
  );
}

/** A field, or each item of one that is a list. To remove it is to change it to nothing. */
function Entry({ field, place, value, onChange }: Omit<Props, "label">) {
  const t = useWords();
  const label = t(`key-${field.key}`);
  if (field.most === null) {
    const onRemove = field.is_needed ? undefined : () => onChange(undefined);
    return <Item {...{ field, place, label, value, onChange, onRemove }} />;
  }
  const items = listOf(value);
  const isAlone = items.length <= field.low;
  return (
    <>
      {items.map((item, index) => (
        <Item
          key={index}
          field={field}
          place={`${place}[${index}]`}
          label={t("compose-numbered", { field: label, number: index + 1 })}
          value={item}
          onChange={(changed) => onChange(items.with(index, changed))}
          onRemove={
            isAlone
              ? undefined
              : () => onChange(items.length > 1 ? items.toSpliced(index, 1) : undefined)
          }
        />
      ))}
      {items.length < field.most && (
        <button type="button" onClick={() => onChange([...items, field.first])}>
          {t("compose-add", { field: label })}
        </button>
      )}
    </>
  );
}

function Item({ onRemove, ...props }: Props & { onRemove?: () => void }) {
  const t = useWords();
  const { field, place, label } = props;
  const flawed = useContext(SettingContext)?.flawed;
  const isFlawed = flawed === place || flawed === place.replace(/\[\d+\]$/, "");
  const remove = onRemove && (
    <button type="button" aria-label={t("compose-remove", { field: label })} onClick={onRemove}>
      ×
    </button>
  );
  if (field.kind !== "part") {
    return (
      <div class="cry-entry" data-place={place} data-flawed={isFlawed}>
        <span>{label}</span>
        <Value {...props} />
        {remove}
      </div>
    );
  }
  return (
    <fieldset data-place={place} data-flawed={isFlawed}>
      <legend>
        {label} {remove}
      </legend>
      <Part {...props} />
    </fieldset>
  );
}

function Value({ field, label, value, onChange }: Props) {
  const t = useWords();
  const { form, tags = [] } = useContext(SettingContext) ?? {};
  if (field.kind === "flag") return <span>✓</span>;
  if (field.kind === "number") {
    const numbers = Array.from({ length: field.high - field.low + 1 }, (_, at) => field.low + at);
    const options = numbers.map((number): [number, number] => [number, number]);
    return (
      <Select aria-label={label} value={Number(value)} options={options} onChange={onChange} />
    );
  }
  const words = new Map(
    Object.entries(form?.words[field.of] ?? {}).map(([word, it]) => [word, t(it.id, it.args)]),
  );
  for (const tag of field.of === "kinds" ? tags : []) words.set(`tag:${tag}`, tagName(t, tag));
  const word = String(value);
  if (!words.has(word)) words.set(word, tagName(t, word.replace("tag:", "")));
  return <Select aria-label={label} value={word} options={[...words]} onChange={onChange} />;
}

/** The fields that are in use, and a list of those that could be added. */
function Part({ field: { of }, place, label, value, onChange }: Props) {
  const t = useWords();
  const setting = useContext(SettingContext);
  if (!setting) return null;
  const values: Record<string, unknown> = Object.assign({}, value);
  const fieldsFor = ({ do: verb }: typeof values) =>
    (setting.form.shapes[of] ?? []).filter(
      ({ key }) => setting.form.keys[String(verb)]?.includes(key) ?? true,
    );
  const fields = fieldsFor(values);

  /** Another verb drops the keys that it does not read, and brings an amount if it needs one. */
  const set = (key: string, changed: unknown) => {
    const next = { ...values, [key]: changed };
    const kept = fieldsFor(next).map((one) => [
      one.key,
      next[one.key] ?? (one.is_needed ? firstOf(one) : undefined),
    ]);
    onChange(Object.fromEntries(kept.filter(([, held]) => held !== undefined)));
  };
  const spare = fields.filter(({ key }) => values[key] === undefined);
  return (
    <>
      {fields
        .filter((one) => !spare.includes(one))
        .map((one) => (
          <Entry
            key={one.key}
            field={one}
            place={`${place}.${one.key}`}
            value={values[one.key]}
            onChange={(changed) => set(one.key, changed)}
          />
        ))}
      {spare.length > 0 && (
        <Select
          key={spare.length}
          aria-label={t("compose-more-to", { field: label })}
          value={-1}
          options={[
            [-1, t("compose-more")],
            ...spare.map(({ key }, index): [number, string] => [index, t(`key-${key}`)]),
          ]}
          onChange={(index) => spare[index] && set(spare[index].key, firstOf(spare[index]))}
        />
      )}
    </>
  );
}
