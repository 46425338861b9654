/** What this device remembers of the chat in its latest rooms: how far it has read, and who is muted. */
import { useState } from "preact/hooks";
import { attempt } from "../../../ui/preferences";

const STORED = "gunbai-device.chats";
const MOST_ROOMS = 200;

export interface Memory {
  /** The last line read, by place. */
  read: Record<string, number>;
  muted: string[];
}

const stored = (): [string, Memory][] =>
  attempt(() => Object.entries<Memory>(JSON.parse(localStorage.getItem(STORED) ?? "{}"))) ?? [];

export function useMemory(roomKey: string) {
  // Enough of the key to tell rooms apart, and too little to open one.
  const room = `room ${roomKey.slice(-8)}`;
  const [memory, setMemory] = useState<Memory>(
    () => Object.fromEntries(stored())[room] ?? { read: {}, muted: [] },
  );
  const remember = (changes: Partial<Memory>) => {
    const next = { ...memory, ...changes };
    const others = stored().filter(([name]) => name !== room);
    const kept = Object.fromEntries([...others, [room, next]].slice(-MOST_ROOMS));
    attempt(() => localStorage.setItem(STORED, JSON.stringify(kept)));
    setMemory(next);
  };
  return [memory, remember] as const;
}
