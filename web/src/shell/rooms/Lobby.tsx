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
import { useWords } from "../../ui/words";
import { describePace } from "./paces";
import { RoomLinks } from "./RoomLinks";
import { Seats } from "./Seats";

interface Props {
  game: GameModule;
  room: RoomFacts;
  given: Args;
  ask: Ask;
  notice: ComponentChildren;
}

/** A room before its game: the host hands out invitations, and guests choose what to bring. */
export function Lobby({ game, room, given, ask, notice }: Props) {
  const t = useWords();
  const [, navigate] = useLocation();
  const [options, setOptions] = useDraft(`room.${room.key}`, given);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const guest = room.role === "invitation" ? room.seat : null;
  const isInviting = Object.keys(room.invitations).length > 0;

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
    <main>
      <form class="page lobby" noValidate onSubmit={sit}>
        <h1>{t("room-of", { title: t("game-title") })}</h1>
        {notice}
        <p>
          {guest !== null && t("you-are-invited", { seat: guest }) + t("sentence-separator")}
          {isInviting && t("send-invitations") + t("sentence-separator")}
          {t("room-begins")}
        </p>
        <div class="panel">
          <Seats room={room} />
          <dl class="terms">
            <Term name={t("pace")}>{describePace(t, room.pace)}</Term>
            {game.Terms && <game.Terms options={given} />}
            {Boolean(given.pack) && <PackTerm pack={given.pack as Args} />}
          </dl>
        </div>
        {guest === null ? (
          <RoomLinks room={room} />
        ) : (
          <>
            {game.hasSeatOptions && (
              <game.Options
                options={options}
                onChange={setOptions}
                guest={guest}
                occupant={() => null}
              />
            )}
            <Notice refusal={refusal} game={game.id} />
            <button type="submit" class="primary start">
              {t("take-seat")}
            </button>
          </>
        )}
      </form>
    </main>
  );
}

function PackTerm({ pack }: { pack: Args }) {
  const t = useWords();
  const { game, version, name, ...sections } = pack;
  return (
    <Term name={t("pack-term")}>
      <b>{String(name)}</b>
      {Object.entries(sections).map(([section, entries]) => (
        <div key={section}>
          {t("pack-changes", { section, ids: Object.keys(entries as Args).join(", ") })}
        </div>
      ))}
    </Term>
  );
}
