import { useEffect, useState } from "preact/hooks";

const PREFIX = "gunbai.";
/** As in play/requests.py. */
const [LONGEST, MOST] = [200, 1_000];

/** A choice that this browser remembers, where it is allowed to. Its other tabs follow. */
export function usePreference<T extends string>(key: string, allowed: readonly T[], fallback: T) {
  const [value, setValue] = useState(() => {
    const stored = attempt(() => localStorage.getItem(PREFIX + key));
    return allowed.find((option) => option === stored) ?? fallback;
  });
  useEffect(() => {
    const follow = (change: StorageEvent) => {
      const chosen = allowed.find((option) => option === change.newValue);
      if (change.key === PREFIX + key && chosen) setValue(chosen);
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key, allowed]);
  const remember = (chosen: T) => {
    attempt(() => localStorage.setItem(PREFIX + key, chosen));
    setValue(chosen);
  };
  return [value, remember] as const;
}

/** For a backup. What belongs to one device is kept under another prefix. */
export function allPreferences(): Record<string, string> {
  const stored: [string, string][] = attempt(() => Object.entries(localStorage)) ?? [];
  const own = stored.filter(
    ([key, value]) => key.startsWith(PREFIX) && key.length <= LONGEST && value.length <= LONGEST,
  );
  return Object.fromEntries(own.sort().slice(0, MOST));
}

/** From a backup. A choice that has been made here stands. */
export function adoptPreferences(preferences: Record<string, string>) {
  for (const [key, value] of Object.entries(preferences)) {
    if (!key.startsWith(PREFIX)) continue;
    attempt(() => localStorage.getItem(key) ?? localStorage.setItem(key, value));
  }
}

/** A browser may forbid its storage. */
export function attempt<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
