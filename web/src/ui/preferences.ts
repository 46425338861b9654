import { useState } from "preact/hooks";

/** A choice that this browser remembers, where it is allowed to. */
export function usePreference<T extends string>(key: string, allowed: readonly T[], fallback: T) {
  const [value, setValue] = useState(() => {
    const stored = attempt(() => localStorage.getItem(`gunbai.${key}`));
    return allowed.find((option) => option === stored) ?? fallback;
  });
  const remember = (chosen: T) => {
    attempt(() => localStorage.setItem(`gunbai.${key}`, chosen));
    setValue(chosen);
  };
  return [value, remember] as const;
}

/** A browser may forbid its storage. */
export function attempt<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
