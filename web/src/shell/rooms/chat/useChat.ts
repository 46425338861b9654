/** The chats that a key may hear. A room tells only how far each has got; the lines are asked for. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Ask } from "../../../ui/protocol";
import type { Line, ReadChat, RoomFacts, Talk } from "../../../ui/types";
import { quietly } from "../../club/club";
import { useMemory } from "./memory";

export type Place = ReadChat["place"];
export type Chatting = ReturnType<typeof useChat>;

export function useChat(room: RoomFacts, ask: Ask) {
  const [memory, remember] = useMemory(room.key);
  const { read, muted } = memory;
  const table = useLines("table", room.chats.table, ask);
  const gallery = useLines("gallery", room.chats.gallery, ask);
  const all = { table, gallery };
  const places = Object.keys(room.chats) as Place[];
  const heard = (place: Place) => all[place].at(-1)?.number ?? 0;
  const linesIn = (place: Place) => all[place].filter(({ speaker }) => !muted.includes(speaker));
  const isOwn = (line: Line) => room.role === "seat" && line.seat === room.seat;
  const isUnread = (place: Place) => (line: Line) =>
    line.number > (read[place] ?? 0) && !isOwn(line);
  return {
    places,
    muted,
    heard,
    linesIn,
    /** The last line of each of the others who have spoken. */
    speakersIn: (place: Place) => [
      ...new Map(all[place].filter((line) => !isOwn(line)).map((it) => [it.speaker, it])).values(),
    ],
    unreadIn: (place: Place) => linesIn(place).filter(isUnread(place)).length,
    noteRead: (place: Place) => remember({ read: { ...read, [place]: heard(place) } }),
    mute: (speaker: string, isMuted: boolean) =>
      remember({ muted: isMuted ? [...muted, speaker] : muted.filter((it) => it !== speaker) }),
    speak: (place: Place, text: string) => ask("speak", { place, text, heard: heard(place) }),
  };
}

function useLines(place: Place, talk: Talk | undefined, ask: Ask) {
  const [lines, setLines] = useState<Line[]>([]);
  const held = useRef(lines);
  const { after = 0, last = 0 } = talk ?? {};
  useEffect(() => {
    const heard = () => held.current.at(-1)?.number ?? 0;
    if (last <= Math.max(after, heard())) return;
    ask("read_chat", { place, heard: heard() }).then((more) => {
      const kept = held.current.filter(({ number }) => number > after);
      held.current = [...kept, ...more.filter(({ number }) => number > heard())];
      setLines(held.current);
    }, quietly);
  }, [place, after, last, ask]);
  return talk ? lines.filter(({ number }) => number > after) : [];
}
