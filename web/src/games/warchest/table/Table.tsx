import type { Shapes } from "../types";
import "./army.css";
import "./board.css";
import "./table.css";
import "./extras.css";
import "./nightfall.css";
import { useDragging } from "../../../ui/dragging";
import type { TableProps } from "../../../ui/game";
import { TableLayout } from "../../../ui/TableLayout";
import type { Touching } from "../../../ui/touching";
import { useWords, type Words } from "../../../ui/words";
import { Army } from "./Army";
import { Board } from "./Board";
import { UnitCard } from "./Cards";
import { Coin } from "./Coin";
import { Draft, FortMap, PickOrder } from "./Draft";
import { Extras } from "./Extras";
import { Hand } from "./Hand";
import { isDrafting, keyOf, type ShowCard, sideOf } from "./view";

export function Table(props: TableProps<Shapes>) {
  const t = useWords();
  const { screen, nearest, touching, inspect } = props;
  const { view, scenery, viewer } = screen;
  const showCard: ShowCard = (coin, seat) =>
    inspect((now) => <UnitCard coin={coin} seat={seat} screen={now} />);

  const dragging = useDragging(touching, (target) => {
    const [kind, name = ""] = target.split(":");
    const hex = scenery.hexes.find((other) => kind === "hex" && other.name === name);
    const stack = hex && view.units[keyOf(hex)];
    if (!screen.choices.length || viewer === null) return null;
    if (kind === "coin") return <Coin coin={name} seat={viewer} />;
    // A decree can move a partner's unit, and a Bannerman an enemy's.
    const isPushing = view.pending.at(-1)?.name === "push";
    const canLift = stack && (sideOf(stack.seat) === sideOf(viewer)) !== isPushing;
    return canLift && <Coin coin={stack.unit} seat={stack.seat} />;
  });

  const parts = { ...props, showCard };
  const seats = view.seats.map((_, nth) => (nearest + nth) % view.seats.length);
  const armies = (place: "near" | "far") => (
    <div class={`wc-side wc-${place}`}>
      {seats
        .filter((seat) => (sideOf(seat) === sideOf(nearest)) === (place === "near"))
        .map((seat) => (
          <Army {...parts} key={seat} seat={seat} />
        ))}
    </div>
  );
  const places = isDrafting(view)
    ? {
        board: <Draft {...parts} />,
        hand: <PickOrder screen={screen} />,
        more: view.forts?.length ? <FortMap screen={screen} nearest={nearest} /> : undefined,
      }
    : {
        board: (
          <>
            <Board {...parts} />
            <Extras {...props} />
          </>
        ),
        hand: screen.here.length > 0 && <Hand {...parts} />,
      };
  return (
    <TableLayout
      class="wc-table"
      data-players={seats.length}
      data-drafting={isDrafting(view)}
      far={armies("far")}
      near={armies("near")}
      advice={usesOfCoin(t, touching)}
      {...places}
      {...dragging.handlers}
    >
      {dragging.ghost}
    </TableLayout>
  );
}

/** What the chosen coin can do without a button, since nothing on a lit hex or supply says so. */
function usesOfCoin(t: Words, { path, next, menu }: Touching) {
  const verbsOn = (kind: string) =>
    [...next]
      .filter(([target]) => target.startsWith(`${kind}:`))
      .flatMap(([, choices]) => choices.map(({ action }) => action.split(" ")[0]));
  if (menu || path.length !== 1 || !verbsOn("supply").includes("recruit")) return;
  const onBoard = verbsOn("hex");
  if (!onBoard.length) return t("coin-recruits");
  return t(onBoard.every((verb) => verb === "deploy") ? "coin-deploys" : "coin-commands");
}
