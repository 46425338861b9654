import "./chat.css";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Ask } from "../../../ui/protocol";
import type { Line, RoomFacts } from "../../../ui/types";
import { LanguageContext, useWords, type Words } from "../../../ui/words";
import { quietly } from "../../club/club";
import { Entry } from "../../club/Entry";
import { Switch } from "../../club/Switch";
import { type Chatting, type Place, useChat } from "./useChat";

/** A reader who has scrolled further back than this is left there when a line arrives. */
const FOLLOWING_PIXELS = 60;

export interface Props {
  room: RoomFacts;
  ask: Ask;
  /** By seat, once the game has begun. */
  sides?: number[];
}

/** A room's chat, for wherever there is space for it. `ChatButton` is for where there is none. */
export function Chat(props: Props) {
  return <ChatPanel {...props} chat={useChat(props.room, props.ask)} />;
}

export function ChatPanel({ room, ask, sides, chat }: Props & { chat: Chatting }) {
  const t = useWords();
  const [chosen, choose] = useState<Place>();
  const [text, setText] = useState("");
  // Without a connection a line waits, and it must not seem lost meanwhile.
  const [unsent, setUnsent] = useState<string[]>([]);
  const place = chat.places.find((it) => it === chosen) ?? chat.places[0] ?? "table";
  const heard = chat.heard(place);
  useEffect(() => chat.noteRead(place), [place, heard]);

  const send = () => {
    setText("");
    setUnsent((lines) => [...lines, text]);
    return chat
      .speak(place, text)
      .catch((refusal) => {
        setText((since) => text + since);
        throw refusal;
      })
      .finally(() => setUnsent((lines) => lines.slice(1)));
  };
  const isHost = room.role === "seat" && room.seat === room.host;
  const speakers = chat.speakersIn(place);
  return (
    <div class="club stack chat">
      {chat.places.length > 1 && (
        <div class="row">
          {chat.places.map((it) => (
            <button key={it} type="button" aria-pressed={it === place} onClick={() => choose(it)}>
              {t(`chat-${it}`)}
              {it !== place && chat.unreadIn(it) > 0 && (
                <span class="count">{chat.unreadIn(it)}</span>
              )}
            </button>
          ))}
        </div>
      )}
      <Lines
        key={place}
        sides={sides}
        lines={chat.linesIn(place)}
        about={t(`about-chat-${place}`)}
      />
      {place === "gallery" && room.is_gallery_closed ? (
        <p class="soft">{t("error-chat-closed")}</p>
      ) : (
        <Entry
          label={t("chat-line")}
          isLabelUnseen
          placeholder={t("chat-line")}
          button={t("chat-send")}
          isProse
          text={text}
          onText={setText}
          onSubmit={send}
        />
      )}
      {unsent.length > 0 && (
        <small class="soft chat-unsent">{t("chat-sending", { text: unsent.join(" / ") })}</small>
      )}
      {(isHost || speakers.length > 0) && (
        <details>
          <summary>{t("chat-muting")}</summary>
          {speakers.map((line) => (
            <Switch
              key={line.speaker}
              label={t("chat-mute", { name: nameOf(t, line) })}
              isOn={chat.muted.includes(line.speaker)}
              onChange={(isMuted) => chat.mute(line.speaker, isMuted)}
            />
          ))}
          {isHost && (
            <Switch
              label={t("chat-close-gallery")}
              isOn={room.is_gallery_closed}
              onChange={(is_closed) => ask("close_gallery", { is_closed }).catch(quietly)}
            />
          )}
        </details>
      )}
    </div>
  );
}

/** A nickname never stands alone, so nobody can pass for another. */
function nameOf(t: Words, { name, seat, speaker }: Line) {
  const who =
    seat === null ? t("chat-spectator", { alias: speaker.slice(0, 4) }) : t(`seat-${seat}`);
  return name ? t("chat-speaker", { who, name }) : who;
}

function Lines({ lines, sides, about }: Pick<Props, "sides"> & { lines: Line[]; about: string }) {
  const t = useWords();
  const language = useContext(LanguageContext);
  const box = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines.at(-1)?.number]);
  const onScroll = ({ currentTarget: it }: { currentTarget: HTMLElement }) => {
    isFollowing.current = it.scrollHeight - it.scrollTop - it.clientHeight < FOLLOWING_PIXELS;
  };
  return (
    <div
      class="chat-lines"
      role="log"
      aria-label={t("chat")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      ref={box}
      onScroll={onScroll}
    >
      <small class="soft">{about}</small>
      {lines.map((line) => (
        <div
          key={line.number}
          class="chat-line"
          data-side={line.seat === null ? undefined : (sides?.[line.seat] ?? line.seat % 2)}
        >
          <b>{nameOf(t, line)}</b> <time class="soft">{when(line.said, language)}</time>
          <p dir="auto">{line.text}</p>
        </div>
      ))}
    </div>
  );
}

function when(seconds: number, language: string) {
  const date = new Date(seconds * 1000);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(language, {
    timeStyle: "short",
    dateStyle: isToday ? undefined : "short",
  });
}
