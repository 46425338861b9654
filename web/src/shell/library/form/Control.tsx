import { useContext, useState } from "preact/hooks";
import { firstWorded, useWords } from "../../../ui/words";
import { type FieldProps, FormContext } from "./context";
import { numberIn, resolved } from "./shapes";

const LONGEST_LINE = 200;

/** Gives a word of the vocabulary, or an id, in the page's language if the game has it there. */
export function useWordFor(under = "") {
  const t = useWords();
  const prefixes = [`pack-word-${under}`, "pack-word", "name", "pack-label"];
  return (word: string | number) => {
    const ids = prefixes.map((prefix) => `${prefix}-${word}`);
    return firstWorded(t, ids) ?? String(word).replaceAll("_", " ");
  };
}

/** The input for a number, a word, a text or a yes or no. */
export function Control({ id, aboutId, ...props }: FieldProps & { id: string; aboutId: string }) {
  const t = useWords();
  const wordFor = useWordFor(props.under);
  const { root, habits } = useContext(FormContext);
  const { value, onChange } = props;
  const shape = resolved(root, props.shape);
  const [typed, setTyped] = useState("");
  const [isFree, setFree] = useState(false);
  const shared = { id, "aria-describedby": aboutId, "aria-invalid": Boolean(props.fault) };

  const known = shape.enum ?? [...(habits.words.get(props.shape) ?? [])];
  if (known.length && !isFree) {
    const now = value ?? shape.default;
    const words = [...new Set([...(props.isRequired ? [] : [shape.default]), ...known, now])];
    const meaningOf = (word: string) => {
      const meant = habits.meanings.get(props.shape)?.[word];
      return meant ? t(meant.id, meant.args) : wordFor(word);
    };
    const choose = (index: number) =>
      index < words.length ? onChange(words[index]) : setFree(true);
    return (
      <select
        {...shared}
        value={String(now ?? "")}
        onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
      >
        {words.map((word) => (
          <option key={word} value={String(word ?? "")}>
            {word === undefined || word === "" ? t("form-unset") : meaningOf(String(word))}
          </option>
        ))}
        {!shape.enum && <option value="…">{t("form-other")}</option>}
      </select>
    );
  }
  if (shape.type === "boolean") {
    const checked = Boolean(value ?? shape.default);
    return (
      <input {...shared} type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
    );
  }
  if (shape.type === "string") {
    const text = {
      ...shared,
      value: String(value ?? ""),
      placeholder: String(shape.default ?? ""),
      onInput: (event: { currentTarget: { value: string } }) =>
        onChange(event.currentTarget.value || undefined),
    };
    if ((shape.maxLength ?? 0) > LONGEST_LINE) return <textarea {...text} rows={3} />;
    return (
      <>
        <input {...text} list={`${id}-words`} autocapitalize={isFree ? "off" : undefined} />
        <Suggestions id={`${id}-words`} words={known.map(String)} />
      </>
    );
  }
  const { minimum: low, maximum: high } = shape;
  return (
    <>
      <input
        {...shared}
        class="number"
        // A phone's keypad has no minus sign.
        inputMode={(low ?? -1) < 0 ? "text" : "decimal"}
        placeholder={String(shape.default ?? "")}
        value={numberIn(typed) === value ? typed : String(value ?? "")}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onChange(numberIn(currentTarget.value));
        }}
      />
      {high !== undefined && !props.onRemove && (
        <small class="soft">{t("balance-between", { low, high })}</small>
      )}
    </>
  );
}

export function Suggestions({ id, words }: { id: string; words: string[] }) {
  const wordFor = useWordFor();
  return (
    <datalist id={id}>
      {words.map((word) => (
        <option key={word} value={word} label={wordFor(word)} />
      ))}
    </datalist>
  );
}
