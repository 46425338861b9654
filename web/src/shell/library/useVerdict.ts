import { useEffect, useState } from "preact/hooks";
import { call, refusalOf } from "../../ui/api";
import type { Refusal } from "../../ui/protocol";
import type { PackEntry, TriedEntry } from "../../ui/types";

const PAUSE_MS = 200;

export type Tried = PackEntry & Omit<TriedEntry, "fault"> & { fault: Refusal | null };

/** The engine's verdict, asked for whenever the typing pauses, and the last that was good. */
export function useVerdict(request: PackEntry) {
  const [last, setLast] = useState<{ asked?: string; tried?: Tried; sound?: Tried }>({});
  const asked = JSON.stringify(request);
  useEffect(() => {
    let wanted = true;
    const ask = async () => {
      const sent: PackEntry = JSON.parse(asked);
      const verdict = await call("try_entry", sent).catch((error) => ({
        fault: refusalOf(error),
        text: [],
      }));
      const tried = { ...sent, ...verdict };
      if (wanted) setLast(({ sound }) => ({ asked, tried, sound: tried.fault ? sound : tried }));
    };
    const timer = setTimeout(ask, last.asked ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { ...last, isCurrent: last.asked === asked };
}
