import { useEffect, useState } from "preact/hooks";
import type { RoomFacts } from "../../ui/types";
import { useWords, type Words } from "../../ui/words";
import { DAY } from "./paces";

const SHORT_OF_TIME = 30;

interface Props {
  room: RoomFacts;
  sides?: number[];
  /** When the room's clock was read, by `performance.now`. */
  heardAt?: number;
}

/** Who is in each seat, whether they are there, and their clocks. */
export function Seats({ room, sides, heardAt = 0 }: Props) {
  const t = useWords();
  const [, setTick] = useState(0);
  const running = room.clock?.running ?? null;
  useEffect(() => {
    if (running === null) return;
    const timer = setInterval(() => setTick(performance.now()), 250);
    return () => clearInterval(timer);
  }, [running]);

  const spent = (performance.now() - heardAt) / 1000;
  return (
    <ul class="seats">
      {room.players.map((player, seat) => {
        const kept = player === "person" ? room.clock?.left[seat] : undefined;
        const left = kept !== undefined && Math.max(0, kept - (seat === running ? spent : 0));
        return (
          <li key={seat} data-side={sides?.[seat] ?? seat % 2} data-occupant={occupant(room, seat)}>
            <b>{t(`seat-${seat}`)}</b>
            {room.names[seat] && <bdi>{room.names[seat]}</bdi>}
            <span>{t(occupant(room, seat))}</span>
            {left !== false && (
              <time data-running={seat === running} data-short={left < SHORT_OF_TIME}>
                {timeLeft(t, left)}
              </time>
            )}
          </li>
        );
      })}
      {room.role === "watch" && <li class="tag">{t("watching")}</li>}
    </ul>
  );
}

function occupant({ players, vacant, present, role, seat: own }: RoomFacts, seat: number) {
  if (players[seat] !== "person") return `player-${players[seat]}`;
  if (vacant.includes(seat)) return "seat-vacant";
  if (role === "seat" && seat === own) return "you";
  return present.includes(seat) ? "seat-present" : "seat-away";
}

function timeLeft(t: Words, left: number) {
  const seconds = Math.ceil(left);
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / 3600)];
  if (days) return t("days-left", { days, hours });
  const twoDigits = (value: number) => String(Math.floor(value) % 60).padStart(2, "0");
  return `${hours ? `${hours}:` : ""}${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}
