import "./rooms.css";
import { useEffect, useRef } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import { call } from "../../ui/api";
import { DialogButton } from "../../ui/DialogButton";
import { Notice } from "../../ui/Notice";
import { WithPack } from "../../ui/packs";
import type { Args } from "../../ui/protocol";
import { GameContext, useWords } from "../../ui/words";
import { PushSwitch } from "../club/PushSwitch";
import { useOpenGame } from "../club/waiting";
import { useGame } from "../fetching";
import { Playing } from "../match/Playing";
import { ChatButton } from "./chat/ChatButton";
import { useIntroduction, useResultSeen } from "./courtesies";
import { Lobby } from "./Lobby";
import { isForSeat, Proposal, Rematch } from "./Proposal";
import { RoomLinks } from "./RoomLinks";
import { Seats } from "./Seats";
import { useRoom } from "./useRoom";

export function RoomPage({ roomKey }: { roomKey: string }) {
  const t = useWords();
  const [, navigate] = useLocation();
  const { room, heardAt, isDropped, turnedAway, match } = useRoom(roomKey);
  const { screen, refuse } = match;

  // An invitation that this browser has already taken up leads to its seat's own link.
  useEffect(() => {
    if (room && room.key !== roomKey) navigate(`/room/${room.key}`, { replace: true });
  }, [room, roomKey, navigate]);

  // Whoever is there when a rematch is agreed goes along to it.
  const lastRematch = useRef(room?.rematch);
  useEffect(() => {
    if (lastRematch.current === null && room?.rematch) navigate(`/room/${room.rematch}`);
    lastRematch.current = room?.rematch;
  }, [room?.rematch, navigate]);

  const hasEnded = room?.role === "seat" && Boolean(match.latest?.outcome);
  useEffect(() => {
    if (hasEnded) call("keep_room", { key: roomKey }).catch(refuse);
  }, [hasEnded, roomKey, refuse]);

  useOpenGame(roomKey, (!turnedAway && room?.summons) || null);
  useResultSeen(room, match.ask);
  useIntroduction(room, match.ask);

  const dropped = isDropped && <Notice refusal={{ id: "reconnecting", args: {} }} />;
  const { value: game, refusal: unfetched } = useGame(room?.game);
  if (turnedAway || !room || !game) {
    return (
      <main class="page">
        <Notice refusal={unfetched} />
        {turnedAway ? <Notice refusal={turnedAway} /> : dropped}
        {turnedAway && <Link href="/">{t("home")}</Link>}
      </main>
    );
  }
  const isPlaying = !screen?.outcome && !screen?.out.includes(room.seat ?? -1);
  const awaited = match.latest?.to_act ?? -1;
  const isClockWaiting = room.clock?.running === null && room.players[awaited] === "person";
  const banner = (
    <div class="room-bar">
      <Seats room={room} sides={screen?.sides} heardAt={heardAt} />
      <ChatButton room={room} ask={match.ask} sides={screen?.sides} />
    </div>
  );
  const proposal = isPlaying && isForSeat(room) && <Proposal room={room} match={match} />;
  const request = !dropped && !room.proposal?.is_declined && proposal;
  const waiting = isClockWaiting && (
    <p class="clock-waits">{t("clock-waits", { seat: awaited })}</p>
  );
  const aside = !request && (dropped || proposal || waiting);
  const rematch = <Rematch room={room} match={match} />;
  const buttons = (
    <DialogButton label={t("room-links")}>
      <RoomLinks room={room} />
      {room.role === "seat" && <PushSwitch />}
    </DialogButton>
  );
  const offers = screen?.outcome && rematch;
  return (
    <GameContext.Provider value={game.id}>
      {screen ? (
        <Playing
          game={game}
          screen={screen}
          match={match}
          parts={{ banner, aside, request, report: rematch, offers, buttons }}
        />
      ) : (
        room.options && (
          <WithPack pack={room.options.pack as Args | undefined}>
            <Lobby game={game} room={room} given={room.options} ask={match.ask} notice={dropped} />
          </WithPack>
        )
      )}
    </GameContext.Provider>
  );
}
