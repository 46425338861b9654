/** The games that wait for this player. Every page's title, and the app's badge, tell of them. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { Redirect, useLocation } from "wouter-preact";
import { call, useCall } from "../../ui/api";
import type { Summary, Waiting } from "../../ui/types";
import { useWords } from "../../ui/words";
import { isAwaited } from "../standing";
import { quietly, useClub } from "./club";
import { keepNotifications } from "./push";

const REFRESH_MS = 20_000;
const USUAL_TITLE = document.title;

type Reason = Waiting["reason"];

/** The game on show, which knows better than any list. `id` is a room's key, or a match's id. */
interface Open {
  id: string;
  reason: Reason | null;
}

const WaitingContext = createContext({ rooms: [] as Waiting[], elsewhere: 0 });
const OpenContext = createContext((_: Open | undefined) => {});

/** The rooms that wait, and how many games do besides the one on show. */
export const useWaiting = () => useContext(WaitingContext);

/** For a page that shows a game with someone elsewhere. */
export function useOpenGame(id: string | undefined, reason: Reason | null) {
  const report = useContext(OpenContext);
  useEffect(() => {
    if (id === undefined) return;
    report({ id, reason });
    return () => report(undefined);
  }, [id, reason, report]);
}

export function WithWaiting({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState<Open>();
  const rooms = useRooms();
  const others = [...rooms.map(({ key, reason }) => ({ id: key, reason })), ...useLinks()].filter(
    ({ id }) => id !== open?.id,
  );
  useMarks([open, ...others].flatMap((game) => game?.reason ?? []));
  const waiting = useMemo(() => ({ rooms, elsewhere: others.length }), [rooms, others.length]);
  return (
    <OpenContext.Provider value={setOpen}>
      <WaitingContext.Provider value={waiting}>{children}</WaitingContext.Provider>
    </OpenContext.Provider>
  );
}

/** Where a notification leads: to its room if that still waits, or else home. */
export function ToWaitingRoom({ id }: { id: string }) {
  const { result, refusal } = useCall("list_waiting", {});
  const key = result?.find(({ room }) => room === id)?.key;
  return result || refusal ? <Redirect to={key ? `/room/${key}` : "/"} replace /> : null;
}

/** Asked for in a hidden tab too, since that is when its title matters. */
function useRooms() {
  const { isHosted } = useClub();
  const [location, navigate] = useLocation();
  const [rooms, setRooms] = useState<Waiting[]>([]);
  useEffect(() => {
    if (!isHosted) return;
    const refresh = () =>
      call("list_waiting", {})
        .then((found) => {
          setRooms(found);
          return keepNotifications(found.map(({ room }) => room));
        })
        .catch(quietly);
    const onPush = ({ data }: MessageEvent) => (data.path ? navigate(data.path) : refresh());
    const timer = setInterval(refresh, REFRESH_MS);
    const listening = new AbortController();
    window.addEventListener("focus", refresh, listening);
    navigator.serviceWorker?.addEventListener("message", onPush, listening);
    refresh();
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [isHosted, location, navigate]);
  return rooms;
}

/** A game by link moves on only when its player opens one, so it needs no polling. */
function useLinks(): Open[] {
  const [location] = useLocation();
  const [matches, setMatches] = useState<Summary[]>([]);
  useEffect(() => {
    const refresh = () => call("list_matches", { only_unfinished: true }).then(setMatches, quietly);
    refresh();
    window.addEventListener("focus", refresh);
    return () => window.removeEventListener("focus", refresh);
  }, [location]);
  const byLink = matches.filter((match) => !match.key && isAwaited(match));
  return byLink.map(({ id }) => ({ id, reason: "turn" }));
}

function useMarks(reasons: Reason[]) {
  const t = useWords();
  const count = reasons.length;
  const mark = count > 1 ? t("games-waiting", { count }) : count && t(`summons-${reasons[0]}`);
  useEffect(() => {
    document.title = mark ? `● ${mark} · ${USUAL_TITLE}` : USUAL_TITLE;
    // It is refused unless the page has been installed.
    navigator.setAppBadge?.(count).catch(quietly);
  }, [mark, count]);
}
