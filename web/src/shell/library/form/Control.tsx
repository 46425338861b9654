import { useContext, useState } from "preact/hooks";
import { firstWorded, useWords } from "../../../ui/words";
import { type FieldProps, FormContext } from "./context";
import { numberIn, resolved } from "./shapes";

const LONGEST_LINE = 200;

/** Gives a word of the vocabulary, or an id, in the page's language if the game has it there. */
export function useWordFor() {
  const t = useWords();
  return (word: string | number) =>
    firstWorded(t, [`pack-word-${word}`, `name-${word}`, `pack-label-${word}`]) ?? String(word);
}

/** The input for a number, a word, a text or a yes or no. */
export function Control({ id, aboutId, ...props }: FieldProps & { id: string; aboutId: string }) {
  const t = useWords();
  const wordFor = useWordFor();
  const { root, suggestions } = useContext(FormContext);
  const { value, onChange } = props;
  const shape = resolved(root, props.shape);
  const [typed, setTyped] = useState("");
  const shared = { id, "aria-describedby": aboutId, "aria-invalid": Boolean(props.fault) };

  if (shape.enum) {
    const now = value ?? shape.default;
    const words = [...new Set([...(props.isRequired ? [] : [shape.default]), ...shape.enum, now])];
    return (
      <select
        {...shared}
        value={String(now ?? "")}
        onChange={({ currentTarget }) => onChange(words[currentTarget.selectedIndex])}
      >
        {words.map((word) => (
          <option key={word} value={String(word ?? "")}>
            {word === undefined || word === "" ? t("form-unset") : wordFor(word as string)}
          </option>
        ))}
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
    const words = [...(suggestions.get(props.shape) ?? [])];
    const text = {
      ...shared,
      value: String(value ?? ""),
      placeholder: String(shape.default ?? ""),
      onInput: (event: { currentTarget: { value: string } }) =>
        onChange(event.currentTarget.value || undefined),
    };
    if ((shape.maxLength ?? 0) > LONGEST_LINE) return <textarea {...text} rows={3} />;
    if (!words.length) return <input {...text} />;
    const meaning = wordFor(text.value);
    return (
      <>
        <input {...text} list={`${id}-words`} autocapitalize="off" />
        <Suggestions id={`${id}-words`} words={words} />
        {meaning.toLowerCase() !== text.value.replaceAll("_", " ") && meaning !== text.value && (
          <small class="meaning">{meaning}</small>
        )}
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
