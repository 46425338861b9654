import "./board.css";
import type { ComponentChildren } from "preact";
import { readable, touchable } from "../../../ui/touching";
import { useSize } from "../../../ui/useSize";
import { useWords } from "../../../ui/words";
import type { Unit } from "../types";
import { useFaces, useNames } from "./card-facts";
import { abreast, EMPTY_LINE, type Grid, type Grids, SHAPE, stacked } from "./dealing";
import { Chip } from "./Inspected";
import { UnitTile } from "./Unit";
import type { Props } from "./view";

/** Roughly what the labels and the fight take from the cards, in pixels. */
const FURNITURE = { width: 40, height: 60 };

interface BoardProps extends Props {
  /** Whether each reserve stands beside its battle line, and not behind it. */
  isAbreast?: boolean;
  /** What lies between the armies. */
  children?: ComponentChildren;
}

/** Both armies, whose cards take all the room that there is. */
export function Board({ isAbreast = false, children, ...props }: BoardProps) {
  const { screen, nearest } = props;
  const [board, size] = useSize<HTMLDivElement>();
  const room = { width: size.width - FURNITURE.width, height: size.height - FURNITURE.height };
  const strengths = screen.view.seats.map(({ units }) => ({
    battle: inLine(units, "battle").length,
    reserve: inLine(units, "reserve").length,
  }));
  const grids = (isAbreast ? abreast : stacked)(strengths, room);
  const army = (seat: number) => {
    const lines = grids[seat];
    return lines && <Army {...props} seat={seat} grids={lines} />;
  };
  return (
    <div
      ref={board}
      class="cry-board"
      data-board
      data-abreast={isAbreast}
      style={{
        "--narrowest": SHAPE.narrowest,
        "--widest": SHAPE.widest,
        "--empty-line": `${EMPTY_LINE}px`,
      }}
    >
      {army(1 - nearest)}
      {children}
      {army(nearest)}
    </div>
  );
}

const inLine = (units: Unit[], line: Unit["line"]) => units.filter((unit) => unit.line === line);

function Army({ grids: { battle, reserve }, ...props }: Props & { seat: number; grids: Grids }) {
  const { seat, nearest } = props;
  return (
    <div
      class="cry-army"
      data-side={seat}
      data-far={seat !== nearest}
      data-has-reserve={reserve.rows > 0}
      style={{ "--rows": battle.rows + reserve.rows }}
    >
      <div class="cry-lines">
        <Line {...props} line="battle" grid={battle} />
        <Line {...props} line="reserve" grid={reserve} />
      </div>
      <Strategies {...props} />
    </div>
  );
}

/** One of a player's two lines. Its label is what is touched to put a unit there. */
function Line({ line, grid, ...props }: Props & { seat: number; line: Unit["line"]; grid: Grid }) {
  const t = useWords();
  const { screen, seat, touching } = props;
  return (
    <div
      class="cry-line"
      data-line={line}
      data-empty={grid.rows === 0}
      style={{ "--rows": grid.rows, "--columns": grid.columns }}
    >
      <div
        class="cry-line-label"
        {...(seat === screen.viewer && touchable(touching, `line:${line}`, t(`line-${line}`)))}
      >
        {t(`line-${line}-short`)}
      </div>
      <div class="cry-units">
        {inLine(screen.view.seats[seat]?.units ?? [], line).map((unit) => (
          <UnitTile key={`${unit.id} ${unit.card}`} {...props} unit={unit} />
        ))}
      </div>
    </div>
  );
}

/** The strategies and terrain that a player has in force, at the army's flank. */
function Strategies({ screen, seat, touching, inspect }: Props & { seat: number }) {
  const faces = useFaces();
  const name = useNames();
  const strategies = screen.view.seats[seat]?.strategies ?? [];
  if (!strategies.length) return null;
  return (
    <div class="cry-strategies">
      {[...new Set(strategies)].map((id) => (
        <Chip
          key={id}
          id={id}
          copies={strategies.filter((other) => other === id).length}
          inspect={inspect}
          {...(seat === screen.viewer && readable(touching, `strategy:${id}`, name(faces[id])))}
          tabindex={0}
        />
      ))}
    </div>
  );
}
