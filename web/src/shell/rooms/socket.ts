/** A room's WebSocket (see server/sockets.py), which reconnects by itself. */
import { resultOf } from "../../ui/api";
import type { Refusal, Reply } from "../../ui/protocol";
import type { Greeting, News, RoomRequest } from "../../ui/types";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** A connection that answers nothing for this long has died without a word. */
const SILENCE_MS = 15_000;
const WORTH_RETRYING = [
  "error-too-fast",
  "error-server-full",
  "error-storage",
  "error-database-away",
];

interface Listener {
  onNews: (news: News) => void;
  onDrop: () => void;
  /** The server will not have this key. */
  onRefused: (refusal: Refusal) => void;
}

export function connect(key: string, listener: Listener) {
  /** Unanswered requests are sent again, which is safe: the server knows an action twice sent. */
  const waiting = new Map<number, { text: string; settle: (reply: Reply) => void }>();
  let socket: WebSocket;
  let count = 0;
  let retryMs = FIRST_RETRY_MS;
  let retry: number | undefined;
  let silence: number | undefined;

  function open() {
    const address = new URL("internal/room", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    socket = new WebSocket(address);
    expectAnswer();
    socket.onopen = () => {
      socket.send(JSON.stringify({ key, is_hidden: document.hidden } satisfies Greeting));
      for (const { text } of waiting.values()) socket.send(text);
    };
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = reopen;
  }

  function hear(message: News | (Reply & { n?: number })) {
    clearTimeout(silence);
    silence = undefined;
    if ("room" in message) {
      retryMs = FIRST_RETRY_MS;
      listener.onNews(message);
    } else if (message.n !== undefined) {
      waiting.get(message.n)?.settle(message);
      waiting.delete(message.n);
    } else if (message.refusal && !WORTH_RETRYING.includes(message.refusal.id)) {
      return refused(message.refusal);
    }
    if (waiting.size) expectAnswer();
  }

  function refused(refusal: Refusal) {
    close();
    listener.onRefused(refusal);
  }

  function expectAnswer() {
    silence ??= window.setTimeout(reopen, SILENCE_MS);
  }

  function reopen(event?: CloseEvent) {
    hangUp();
    // Sending it again would only end the next connection too.
    if (event?.code === 1009) giveUp({ id: "invalid-too-large", args: { megabytes: 1 } });
    listener.onDrop();
    // Spread out, so that a restarted server does not meet every page at once.
    retry = window.setTimeout(open, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(LONGEST_RETRY_MS, retryMs * 2);
  }

  function giveUp(refusal: Refusal) {
    for (const { settle } of waiting.values()) settle({ refusal });
    waiting.clear();
  }

  function hangUp() {
    clearTimeout(retry);
    clearTimeout(silence);
    silence = undefined;
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
  }

  const ask = <Result>(method: string, params: object) =>
    new Promise<Reply>((settle) => {
      const text = JSON.stringify({
        n: ++count,
        method,
        params: { ...params },
      } satisfies RoomRequest);
      waiting.set(count, { text, settle });
      if (socket.readyState !== WebSocket.OPEN) return;
      socket.send(text);
      expectAnswer();
    }).then((reply) => resultOf<Result>(reply));

  // A phone that has slept, or changed networks, may hold a socket that is long dead.
  // The server also starts no clock for a game that is only in a hidden tab.
  const probe = () => ask("ping", { is_hidden: document.hidden });
  const heartbeat = setInterval(() => waiting.size || probe(), 2 * SILENCE_MS);
  document.addEventListener("visibilitychange", probe);

  function close() {
    hangUp();
    clearInterval(heartbeat);
    document.removeEventListener("visibilitychange", probe);
  }

  open();
  return { ask, close };
}
