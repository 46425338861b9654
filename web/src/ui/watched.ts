import { useEffect, useState } from "preact/hooks";

/** A value that changes outside any component. Those that `use` it are drawn again. */
export function watched<Value>(value: Value) {
  const watchers = new Set<(now: { value: Value }) => void>();
  return {
    get: () => value,
    set(next: Value) {
      value = next;
      for (const show of watchers) show({ value });
    },
    use() {
      const [shown, show] = useState({ value });
      useEffect(() => {
        watchers.add(show);
        if (shown.value !== value) show({ value });
        return () => watchers.delete(show);
      }, []);
      return shown.value;
    },
  };
}
