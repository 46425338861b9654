/** The logs that the page holds, one for each pair of eyes, so that it is sent only what is new. */
import type { LogEntry } from "../../ui/protocol";
import type { Bookmark, Sight } from "../../ui/types";

type Told = Pick<Sight, "log" | "sequel">;

export const joined = (before: LogEntry[], { log, sequel }: Told) =>
  before.slice(0, sequel?.after ?? 0).concat(log);

export function openLogbook() {
  let logs: Record<string, LogEntry[]> = {};
  let held: Record<string, Bookmark> = {};

  function keep({ sequel }: Told, log: LogEntry[]) {
    if (!sequel) return;
    logs = { ...logs, [sequel.eyes]: log };
    held = { ...held, [sequel.eyes]: sequel.bookmark };
  }

  /** Makes a request that says what is held, and gives its reply with the whole log. */
  async function completed<Reply extends Told>(ask: (known: typeof held) => Promise<Reply>) {
    // Another reply may come meanwhile.
    const then = logs;
    const reply = await ask(held);
    const log = joined(then[reply.sequel?.eyes ?? ""] ?? [], reply);
    // Looking back must not shorten what is held.
    if (reply.log.length) keep(reply, log);
    return { ...reply, log };
  }

  return { keep, completed };
}
