import "./number-field.css";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  value: number;
  bounds: [number, number];
  step?: number;
  onChange: (value: number) => void;
}

/** Whatever is typed, it gives a number within its bounds and on its step. */
export function NumberField({ label, value, bounds: [min, max], step = 1, onChange }: Props) {
  const field = useRef<HTMLInputElement>(null);
  // Set only when it changes, or any redrawing of the page would wipe out what is half typed.
  useLayoutEffect(() => {
    if (field.current) field.current.value = String(value);
  }, [value]);
  const settle = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const typed = Number.isNaN(input.valueAsNumber) ? value : input.valueAsNumber;
    const stepped = Number((Math.round(typed / step) * step).toFixed(2));
    const settled = Math.max(min, Math.min(max, stepped));
    input.value = String(settled);
    onChange(settled);
  };
  return (
    <label class="number-field">
      <span>{label}</span>
      <input type="number" ref={field} {...{ min, max, step }} onChange={settle} />
    </label>
  );
}
