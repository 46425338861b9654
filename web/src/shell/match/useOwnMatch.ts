/** A match that this profile keeps: against the CPU, on one device, or by link. */
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { wakeThinker } from "../../site/engine";
import { exchange, OFFLINE } from "../../ui/api";
import type { Ask, Screen, Send } from "../../ui/protocol";
import { takeArrival } from "../links/arrivals";
import { isCpuTurn, type Match, usePlayback } from "./usePlayback";

const RETRY_MS = 1500;
const WORTH_RETRYING = [OFFLINE, "error-cpu-busy", "error-too-fast"];

export function useOwnMatch(id: string): Match {
  const viewer = useRef<number | null>(null);
  const isBusy = useRef(false);
  const [arrival] = useState(() => takeArrival(id));
  const ask: Ask = useCallback(
    (method, params) => exchange(method, { id, seat: viewer.current, ...params }),
    [id],
  );
  const playback = usePlayback(ask, arrival !== undefined);
  const { screen, latest, logbook, isBehind, refusal, receive, refuse, setRefusal } = playback;
  viewer.current = screen?.viewer ?? null;

  const fetchScreen = useCallback(
    (method: string, params?: object) =>
      logbook.completed((held) =>
        exchange<Screen>(method, { id, seat: viewer.current, held, ...params }),
      ),
    [id, logbook],
  );

  const send: Send = async (method, params) => {
    if (isBusy.current) return;
    isBusy.current = true;
    // While the CPU plays, the server may rightly be an action ahead of the screen.
    const revision = screen && !isCpuTurn(screen) ? screen.revision : null;
    await fetchScreen(method, { revision, ...params }).then(receive, refuse);
    isBusy.current = false;
  };

  useEffect(() => {
    fetchScreen("open_match").then((opened) => {
      receive(opened);
      setRefusal(arrival?.notice ?? null);
      if (!opened.outcome && opened.players.some((player) => player !== "person")) wakeThinker();
    }, refuse);
  }, [fetchScreen, arrival, receive, refuse, setRefusal]);

  // Another tab may have played on.
  useEffect(() => {
    if (!latest || isCpuTurn(latest)) return;
    const catchUp = () =>
      fetchScreen("open_match").then(
        (next) => next.revision !== latest.revision && receive(next),
        refuse,
      );
    window.addEventListener("focus", catchUp);
    return () => window.removeEventListener("focus", catchUp);
  }, [fetchScreen, latest, receive, refuse]);

  useEffect(() => {
    if (!refusal || !WORTH_RETRYING.includes(refusal.id)) return;
    const timer = setTimeout(() => fetchScreen("open_match").then(receive, refuse), RETRY_MS);
    return () => clearTimeout(timer);
  }, [fetchScreen, refusal, receive, refuse]);

  useEffect(() => {
    if (!screen || isBehind || !isCpuTurn(screen)) return;
    let wanted = true;
    fetchScreen("think", { seat: null }).then(
      (next) => wanted && receive(next),
      (error) => wanted && refuse(error),
    );
    return () => {
      wanted = false;
    };
  }, [fetchScreen, screen, isBehind, receive, refuse]);

  return { ...playback, send, keep: async () => id };
}
