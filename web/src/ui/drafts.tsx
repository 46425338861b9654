/** Work in progress: an editor's document or a form's answers. It lasts as long as the tab. */
import { type ComponentChildren, Fragment } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt } from "./preferences";

const keyOf = (name: string) => `gunbai.${name}.draft.1`;

/** Every draft changed since the page was loaded, since storage may be forbidden or full. */
const held = new Map<string, object>();
/** The drafts on show that are just as storage gave them, and so may be damaged. */
const untried = new Set<string>();

/** State that outlives a reload or a visit elsewhere. `name` must not change. */
export function useDraft<Draft extends object>(name: string, first: Draft) {
  const [draft, show] = useState(() => (held.get(name) as Draft) ?? restore(name, first));
  const latest = useRef(draft);
  useLayoutEffect(() => () => void untried.delete(name), [name]);
  const change = (next: Draft | ((old: Draft) => Draft)) => {
    latest.current = typeof next === "function" ? next(latest.current) : next;
    // If the new one does not fit, a reload must not bring back an older one.
    forgetDraft(name);
    held.set(name, latest.current);
    untried.delete(name);
    attempt(() => sessionStorage.setItem(keyOf(name), JSON.stringify(latest.current)));
    show(latest.current);
  };
  return [draft, change] as const;
}

export function forgetDraft(name: string) {
  held.delete(name);
  attempt(() => sessionStorage.removeItem(keyOf(name)));
}

export function restore<Draft>(name: string, first: Draft): Draft {
  const stored = attempt(() => JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null"));
  untried.delete(name);
  if (stored?.constructor !== Object) return first;
  untried.add(name);
  return { ...first, ...stored };
}

/** Starts a page afresh if it cannot be drawn from the drafts that it restored. */
export function DraftGuard({ children }: { children: ComponentChildren }) {
  const [starts, setStarts] = useState(0);
  useErrorBoundary((error) => {
    if (!untried.size) throw error;
    untried.forEach(forgetDraft);
    setStarts(starts + 1);
  });
  return <Fragment key={starts}>{children}</Fragment>;
}
