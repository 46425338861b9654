import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { refusalOf } from "../../ui/api";
import { useDraft } from "../../ui/drafts";
import type { GameModule } from "../../ui/game";
import { Notice } from "../../ui/Notice";
import type { Args, Ask, Refusal } from "../../ui/protocol";
import { withDocuments } from "../../ui/saved";
import { Term } from "../../ui/Term";
import type { RoomFacts } from "../../ui/types";
import { Whole } from "../../ui/Whole";
import { useWords, type Words } from "../../ui/words";
import { Nickname } from "../club/Nickname";
import { PushSwitch } from "../club/PushSwitch";
import { PackTerm } from "../PackTerm";
import { Chat } from "./chat/Chat";
import { describePace } from "./paces";
import { Invitations, RoomLinks } from "./RoomLinks";
import { Seating } from "./Seating";
import { Seats } from "./Seats";

interface Props {
  game: GameModule;
  room: RoomFacts;
  given: Args;
  ask: Ask;
  notice: ComponentChildren;
}

/** A room before its game: the host hands out invitations, and guests choose what to bring. */
export function Lobby(props: Props) {
  const { game, room, given, ask, notice } = props;
  const t = useWords();
  const isSeated = room.role === "seat";
  const guest = isSeated ? null : room.seat;
  return (
    <Whole>
      <main class="page lobby">
        <h1>{t("room-of", { title: t("game-title") })}</h1>
        {notice}
        <p>{sentences(t, room).join(t("sentence-separator"))}</p>
        <div class="panel">
          <Seats room={room} />
          <dl class="terms">
            <Term name={t("pace")}>{describePace(t, room.pace)}</Term>
            {game.Terms && <game.Terms options={given} />}
            {Boolean(given.pack) && <PackTerm pack={given.pack as Args} />}
          </dl>
          <div class="club">{isSeated && <Seating room={room} ask={ask} />}</div>
        </div>
        <div class="club stack lobby-parts">
          <Invitations room={room} />
          {guest === null && (
            <section class="panel stack">
              <h2>{t("chat")}</h2>
              <Chat room={room} ask={ask} />
            </section>
          )}
          <section class="panel stack">
            <Nickname />
            {isSeated && <PushSwitch />}
            {guest === null && <RoomLinks room={room} />}
          </section>
        </div>
        {guest !== null && <Sitting {...props} guest={guest} />}
      </main>
    </Whole>
  );
}

function sentences(t: Words, { role, seat, vacant, hosting }: RoomFacts) {
  if (!vacant.length) return [t(hosting ? "room-awaits-you" : "room-awaits-host")];
  if (hosting) return [t("send-invitations"), ...(hosting.is_listed ? [] : [t("room-begins")])];
  if (role === "seat" || role === "watch") return [t("room-begins")];
  return [
    t("you-are-invited", { seat }),
    t(role === "listing" ? "room-host-begins" : "room-begins"),
  ];
}

function Sitting({ game, room, given, ask, guest }: Props & { guest: number }) {
  const t = useWords();
  const [, navigate] = useLocation();
  const [options, setOptions] = useDraft(`room.${room.key}`, given);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const sit = (event: Event) => {
    event.preventDefault();
    withDocuments(game.id, options)
      .then((options) => ask("take_seat", { options }))
      .then(
        ({ key }) => navigate(`/room/${key}`, { replace: true }),
        (error) => setRefusal(refusalOf(error)),
      );
  };
  return (
    <form class="page" noValidate onSubmit={sit}>
      {game.hasSeatOptions && (
        <game.Options options={options} onChange={setOptions} guest={guest} occupant={() => null} />
      )}
      <Notice refusal={refusal} game={game.id} />
      <button type="submit" class="primary start">
        {t("take-seat")}
      </button>
    </form>
  );
}
