import type { Shapes } from "../types";
import "./board.css";
import "./table.css";
import { useDragging } from "../../../ui/dragging";
import type { TableProps } from "../../../ui/game";
import { inspectable, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { Board } from "./Board";
import { Camp } from "./Camp";
import { OrderCard, OrderFace } from "./Cards";
import { LoosePiece } from "./Piece";

type Props = TableProps<Shapes>;

export function Table(props: Props) {
  const t = useWords();
  const { screen, nearest, touching, inspect, prompt } = props;
  const { view, viewer } = screen;

  const dragging = useDragging(touching, (target) => {
    const [kind, name = ""] = target.split(":");
    const piece = view.pieces[name];
    if (screen.choices.length === 0) return null;
    if (kind === "square") return piece?.seat === viewer && <LoosePiece piece={piece} />;
    return kind === "card" && <span class="sh-carried">{t(`name-${name}`)}</span>;
  });

  return (
    <div class="sh-table" {...dragging.handlers}>
      <Camp screen={screen} inspect={inspect} seat={1 - nearest} place="far" />
      <Board {...props} />
      <Shown {...props} key={screen.revision} />
      <Hand {...props} />
      <div class="sh-bar">{prompt}</div>
      <Camp screen={screen} inspect={inspect} seat={nearest} place="near" />
      <Round {...props} />
      {dragging.ghost}
    </div>
  );
}

/** The round, and the most pressing thing to know about it. */
function Round({ screen, nearest }: Props) {
  const t = useWords();
  const { view, scenery, outcome } = screen;
  const attacked = outcome ? [] : scenery.kings_attacked.map((at) => view.pieces[at]?.seat);
  const seat = attacked.find((side) => side === nearest) ?? attacked[0];
  let note = view.round <= view.truce_rounds ? "truce-on" : `in-force-${view.rules}`;
  if (seat !== undefined) note = "king-attacked";
  return (
    <p class="sh-round">
      <b>{t("round-of", { round: view.round, last: scenery.last_round })}</b>
      <span aria-live="polite" data-urgent={seat !== undefined}>
        {t(note, { seat })}
      </span>
    </p>
  );
}

/** A card needs no label, since its own text is read out. */
function Hand({ screen, touching, inspect }: Props) {
  const { view, scenery, viewer } = screen;
  const hand = (viewer === null ? [] : (view.seats[viewer]?.hand ?? [])).filter(
    (it) => it !== null,
  );
  return (
    <div
      class="sh-hand"
      data-hand
      data-acting={screen.choices.length > 0 && touching.path.length === 0}
    >
      {hand.map((card, index) => (
        <div
          key={`${card} ${index - hand.indexOf(card)}`}
          class="sh-order"
          data-twin={hand.indexOf(card) < index}
          {...touchable(touching, `card:${card}`, "")}
          {...inspectable(() => inspect(() => <OrderCard card={card} reference={scenery} />))}
        >
          <OrderFace card={card} reference={scenery} />
        </div>
      ))}
    </div>
  );
}

/** A card that the other side has just played or sprung, held up over the board for a moment. */
function Shown({ screen, fresh }: Props) {
  const event = fresh.findLast(
    ({ id, args }) => id === "event-sprung" || (id === "event-card" && args.seat !== screen.viewer),
  );
  const { seat, card } = event?.args ?? {};
  if (!card) return null;
  return (
    <div class="sh-order sh-shown" data-side={seat} aria-hidden="true">
      <OrderFace card={card} reference={screen.scenery} />
    </div>
  );
}
