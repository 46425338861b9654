/** A room, and its match as this key may see it. */
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { call, exchange } from "../../ui/api";
import type { Ask, LogEntry, Refusal, Send } from "../../ui/protocol";
import type { Heard, RoomFacts } from "../../ui/types";
import { joined } from "../match/logbook";
import { type Match, usePlayback } from "../match/usePlayback";
import { connect } from "./socket";

/** Requests that mean nothing once the match has moved on. */
const OF_THE_MOMENT = ["act", "adjust", "propose"];
/** These take long, so they do not hold up the socket. */
const COACHING = ["hints", "review"];

export function useRoom(key: string) {
  const [heard, setHeard] = useState<{ room: RoomFacts; at: number }>();
  const [isDropped, setDropped] = useState(false);
  const [turnedAway, setTurnedAway] = useState<Refusal>();
  const line = useRef<typeof exchange>(() => new Promise(() => {}));
  const isBusy = useRef(false);
  const ask: Ask = useCallback(
    (method, params) =>
      COACHING.includes(method)
        ? exchange(method, { key, ...params })
        : line.current(method, params),
    [key],
  );
  const playback = usePlayback(ask);
  const { screen, logbook, receive, refuse, setRefusal } = playback;

  useEffect(() => {
    let log: LogEntry[] = [];
    let scenery: object = {};
    let revision: number | undefined;
    const connection = connect(key, {
      onNews(news) {
        setDropped(false);
        setHeard({ room: news.room, at: performance.now() });
        if (!news.screen) return;
        log = joined(log, news.screen);
        logbook.keep(news.screen, log);
        // The same screen comes again on reconnecting, and would undo a half-made choice.
        if (news.screen.revision === revision) return;
        revision = news.screen.revision;
        const kept = Object.entries(scenery).filter(([part]) => news.kept_scenery?.includes(part));
        scenery = { ...Object.fromEntries(kept), ...news.screen.scenery };
        receive({ ...news.screen, log, scenery });
      },
      onDrop: () => setDropped(true),
      onRefused: setTurnedAway,
    });
    line.current = connection.ask;
    return connection.close;
  }, [key, logbook, receive]);

  const send: Send = async (method, params) => {
    if (method === "undo") return send("propose", { topic: "take_back" });
    if (isBusy.current) return;
    isBusy.current = true;
    const request = OF_THE_MOMENT.includes(method) ? { revision: screen?.revision, ...params } : {};
    await line
      .current<Heard | null>(method, request)
      .then((reply) => reply?.was_stale && setRefusal({ id: "error-moved-on", args: {} }), refuse);
    isBusy.current = false;
  };

  const keep = () => call("keep_room", { key }).then(({ id }) => id);
  const match: Match = { ...playback, send, keep: heard?.room.role === "seat" ? keep : undefined };
  return { room: heard?.room, heardAt: heard?.at ?? 0, isDropped, turnedAway, match };
}
