import { createContext } from "preact";
import type { Refusal } from "../../../ui/protocol";
import type { Habits } from "./habits";
import type { Shape } from "./shapes";

/** A refusal, and the way to its field from the one that holds this. */
export interface Fault {
  steps: string[];
  refusal: Refusal;
}

export interface FieldProps {
  shape: Shape;
  label: string;
  /** The key that holds it, or holds its list. One word may mean something else under each. */
  under?: string;
  /** Undefined where the key is left out. */
  value: unknown;
  onChange: (value: unknown) => void;
  isRequired?: boolean;
  fault?: Fault;
  /** For an item of a list or a table, whose label is only read aloud. */
  isItem?: boolean;
  onRemove?: () => void;
}

export const FormContext = createContext({
  root: {} as Shape,
  habits: { words: new Map(), usual: new Set(), meanings: new Map() } as Habits,
});

export const faultIn = (fault: Fault | undefined, step: string | number) =>
  fault?.steps[0] === String(step) ? { ...fault, steps: fault.steps.slice(1) } : undefined;
