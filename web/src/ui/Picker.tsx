import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { areAlike } from "./alike";
import type { Message } from "./protocol";
import { useWords } from "./words";

interface Props<Value> {
  legend: ComponentChildren;
  value: Value;
  options: {
    value: Value;
    label: ComponentChildren;
    detail?: ComponentChildren;
    /** Why it cannot be chosen. */
    unavailable?: Message | null;
  }[];
  onChange: (value: Value) => void;
}

/** One choice from a few, as tiles. A form waits for one if the value is no longer among them. */
export function Picker<Value>({ legend, value, options, onChange }: Props<Value>) {
  const t = useWords();
  const name = useId();
  // Two tiles may hold documents that are alike, and then it is the very one that was touched.
  const same = options.findIndex((option) => option.value === value);
  const chosen = same < 0 ? options.findIndex((option) => areAlike(option.value, value)) : same;
  return (
    <fieldset class="picker">
      <legend>{legend}</legend>
      {options.map((option, index) => (
        <label key={index}>
          <input
            type="radio"
            class="unseen"
            name={name}
            required
            disabled={!!option.unavailable}
            checked={index === chosen && !option.unavailable}
            onChange={() => onChange(option.value)}
          />
          <b>{option.label}</b>
          {option.unavailable && <small>{t(option.unavailable.id, option.unavailable.args)}</small>}
          {!option.unavailable && option.detail && <small>{option.detail}</small>}
        </label>
      ))}
    </fieldset>
  );
}
