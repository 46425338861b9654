import type { Shapes } from "../types";
import "./board.css";
import "./hand.css";
import "./table.css";
import { useEffect } from "preact/hooks";
import { useDragging } from "../../../ui/dragging";
import type { TableProps } from "../../../ui/game";
import { TableLayout } from "../../../ui/TableLayout";
import { inspectable, touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import { Board } from "./Board";
import { Camp } from "./Camp";
import { Emblem, OrderCard, OrderFace } from "./Cards";
import { LoosePiece } from "./Piece";

type Props = TableProps<Shapes>;

export function Table(props: Props) {
  const { screen, nearest, touching } = props;
  const { view, scenery, viewer } = screen;
  useEnemyOrder(props);
  const hasCards = view.seats.some(({ hand, deck, discard, played, traps }) =>
    [hand, deck, discard, played, traps].some((pile) => pile.length > 0),
  );

  const dragging = useDragging(touching, (target) => {
    const [kind, name = ""] = target.split(":");
    const piece = view.pieces[name];
    if (screen.choices.length === 0) return null;
    if (kind === "square") return piece?.seat === viewer && <LoosePiece piece={piece} />;
    return kind === "card" && <Emblem card={name} reference={scenery} />;
  });

  return (
    <TableLayout
      class="sh-table"
      beside="players-and-hand"
      status={<Round {...props} />}
      far={<Camp {...props} seat={1 - nearest} place="far" />}
      board={<Board {...props} />}
      near={<Camp {...props} seat={nearest} place="near" />}
      hand={screen.here.length > 0 && hasCards && <Hand {...props} />}
      {...dragging.handlers}
    >
      {dragging.ghost}
    </TableLayout>
  );
}

/** Shows a card that the other side has just played, or a trap that has just been sprung. */
function useEnemyOrder({ screen, fresh, inspect }: Props) {
  const event = fresh.findLast(
    ({ id, args }) => id === "event-sprung" || (id === "event-card" && args.seat !== screen.viewer),
  );
  useEffect(() => {
    const card = event?.args.card;
    if (card) inspect(({ scenery }) => <OrderCard card={card} reference={scenery} />);
  }, [event]);
}

/** The round, and the most pressing thing to know about it. */
function Round({ screen, nearest }: Props) {
  const t = useWords();
  const { view, scenery, outcome } = screen;
  const attacked = scenery.kings_attacked.map((at) => view.pieces[at]?.seat);
  const holder = view.seats.findIndex(
    ({ streak }, seat) =>
      streak > 0 && scenery.strongholds.every((at) => view.pieces[at]?.seat === seat),
  );
  const seat = attacked.find((side) => side === nearest) ?? attacked[0];
  const warning = outcome
    ? undefined
    : (seat !== undefined && t("king-attacked", { seat })) ||
      (holder >= 0 && t("streak-on", { seat: holder }));
  const note = view.round <= view.truce_rounds ? "truce-on" : `in-force-${view.rules}`;
  return (
    <p class="sh-round">
      <b>{t("round-of", { round: view.round, last: scenery.last_round })}</b>
      <span aria-live="polite" data-urgent={Boolean(warning)}>
        {warning || t(note)}
      </span>
    </p>
  );
}

/** A card needs no label, since its own text is read out. */
function Hand({ screen, touching, inspect }: Props) {
  const { view, scenery, viewer } = screen;
  const hand = view.seats[viewer ?? -1]?.hand.filter((card) => card !== null) ?? [];
  return (
    <div
      class="sh-hand"
      data-hand
      data-acting={screen.choices.length > 0 && touching.path.length === 0}
    >
      {[...new Set(hand)].map((card) => {
        const copies = hand.filter((other) => other === card).length;
        return (
          <div
            key={card}
            class="sh-order"
            {...touchable(touching, `card:${card}`)}
            {...inspectable(() => inspect(() => <OrderCard card={card} reference={scenery} />))}
          >
            <OrderFace card={card} reference={scenery} />
            {copies > 1 && <b class="sh-copies">×{copies}</b>}
          </div>
        );
      })}
    </div>
  );
}
