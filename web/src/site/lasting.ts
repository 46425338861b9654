/** Whether the browser has promised to keep what is saved, and when to speak of it if not. */
import { attempt } from "../ui/preferences";
import { watched } from "../ui/watched";

const KEY = "gunbai-device.keeping";
const DAY_MS = 86_400_000;
/** About the first half of a game. */
const SAVES_WORTH_KEEPING = 20;
const QUIET_DAYS = 14;

export interface Keeping {
  /** Since the last backup. */
  saves: number;
  backedUp?: number;
  putOff?: number;
  timesPutOff: number;
  /** Where the promise was last asked for. Firefox puts the question to the player. */
  askedIn?: "tab" | "app";
}

const stored = (): Keeping => ({
  saves: 0,
  timesPutOff: 0,
  ...attempt(() => JSON.parse(localStorage.getItem(KEY) ?? "{}")),
});

export const keeping = watched(stored());
/** Undefined until the browser has said. */
export const isPromised = watched<boolean | undefined>(undefined);

function change(changes: (now: Keeping) => Partial<Keeping>) {
  // Another tab may have changed it.
  const now = stored();
  keeping.set({ ...now, ...changes(now) });
  attempt(() => localStorage.setItem(KEY, JSON.stringify(keeping.get())));
}

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** A page served over plain HTTP has no `navigator.storage`. */
async function promise(how: "persist" | "persisted") {
  isPromised.set((await navigator.storage?.[how]?.().catch(() => false)) ?? false);
  return isPromised.get();
}
export const checkPromise = () => promise("persisted");
export const askForPromise = () => promise("persist");

/** A browser that refused a tab may yet promise an installed app, so each asks once. */
export function noteSave() {
  const here = isInstalled() ? "app" : "tab";
  const { askedIn } = keeping.get();
  const isNew = askedIn !== here && askedIn !== "app";
  change(({ saves }) => ({ saves: saves + 1, ...(isNew && { askedIn: here }) }));
  if (isNew) askForPromise();
}

export const noteBackup = () => change(() => ({ saves: 0, backedUp: Date.now() }));

export const putOff = () =>
  change(({ timesPutOff }) => ({ putOff: Date.now(), timesPutOff: timesPutOff + 1 }));

/** Each time that the reminder is put off, it stays away twice as long. */
export function isReminderDue(
  { saves, backedUp = 0, putOff = 0, timesPutOff }: Keeping,
  now: number,
) {
  const daysSince = (then: number) => (now - then) / DAY_MS;
  const isQuiet =
    daysSince(backedUp) < QUIET_DAYS || daysSince(putOff) < QUIET_DAYS * 2 ** (timesPutOff - 1);
  return saves >= SAVES_WORTH_KEEPING && !isQuiet;
}
