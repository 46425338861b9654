import { useState } from "preact/hooks";
import { refusalOf } from "../../ui/api";
import { Confirm, type Question } from "../../ui/Confirm";
import { Notice } from "../../ui/Notice";
import type { Ask, Refusal } from "../../ui/protocol";
import type { RoomFacts } from "../../ui/types";
import { useWords } from "../../ui/words";
import { Switch } from "../club/Switch";

/** The host's say in who plays, and a guest's way out, until the game begins. */
export function Seating({ room, ask }: { room: RoomFacts; ask: Ask }) {
  const t = useWords();
  const [question, setQuestion] = useState<Question | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const report = (work: Promise<unknown>) => {
    setRefusal(null);
    work.catch((error) => setRefusal(refusalOf(error)));
  };
  const { hosting } = room;
  const sendAway = (seat: number, guest: number) => {
    const name = room.names[seat] || t(`seat-${seat}`);
    const yes = t("send-away", { name });
    const onYes = () => report(ask("send_away", { seat, guest }));
    const confirm = () => setQuestion({ text: t("ask-send-away", { name }), yes, onYes });
    return (
      <button key={guest} type="button" onClick={confirm}>
        {yes}
      </button>
    );
  };
  return (
    <div class="stack seating">
      {hosting && (
        <Switch
          label={t("list-room")}
          detail={t("about-listing")}
          isOn={hosting.is_listed}
          onChange={(is_listed) => report(ask("list_room", { is_listed }))}
        />
      )}
      <div class="row">
        {hosting && !room.vacant.length && (
          <button type="button" class="primary" onClick={() => report(ask("begin", {}))}>
            {t("begin-game")}
          </button>
        )}
        {hosting ? (
          Object.entries(hosting.guests).map(([seat, guest]) => sendAway(Number(seat), guest))
        ) : (
          <button type="button" onClick={() => report(ask("leave_seat", {}))}>
            {t("leave-seat")}
          </button>
        )}
      </div>
      <Notice refusal={refusal} />
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </div>
  );
}
