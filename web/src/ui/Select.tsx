import type { ComponentChildren } from "preact";

export type Choice<Value> = [value: Value, label: ComponentChildren, isDisabled?: boolean];

interface Props<Value> {
  value: Value;
  options: Choice<Value>[];
  onChange: (value: Value) => void;
  "aria-label"?: string;
  disabled?: boolean;
}

/** One choice from a list. A number is given back as a number. */
export function Select<Value extends string | number>({
  options,
  onChange,
  ...rest
}: Props<Value>) {
  const choose = (option?: Choice<Value>) => option && onChange(option[0]);
  return (
    <select
      {...rest}
      onChange={({ currentTarget }) => choose(options[currentTarget.selectedIndex])}
    >
      {options.map(([value, label, isDisabled]) => (
        <option key={value} value={value} disabled={isDisabled}>
          {label}
        </option>
      ))}
    </select>
  );
}
