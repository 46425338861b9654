/** In how many rows each line lays its cards, so that the smallest is as large as it can be. */
import type { Size } from "../../../ui/useSize";

/** How many units stand in an army's lines. */
export interface Strength {
  battle: number;
  reserve: number;
}

/** A line's cards. An empty reserve has no rows, and shrinks to its label. */
export interface Grid {
  rows: number;
  columns: number;
}

export type Grids = Record<keyof Strength, Grid>;

/** The bounds of a card's width over its height. */
export const SHAPE = { narrowest: 0.6, widest: 1.7 };
/** What an empty reserve keeps for itself, in pixels. */
export const EMPTY_LINE = 32;

/** Each line across the whole table, one behind another. They share the height by their rows. */
export function stacked(armies: Strength[], room: Size): Grids[] {
  const longest = Math.max(1, ...armies.flatMap(({ battle, reserve }) => [battle, reserve]));
  const ways = upTo(longest).map((most) =>
    armies.map((army) => gridsOf(army, (cards) => Math.ceil(cards / most))),
  );
  return best(ways.toReversed(), (way) => {
    const lines = way.flatMap(Object.values<Grid>);
    const empty = lines.filter(({ rows }) => rows === 0).length;
    return area({
      width: room.width / Math.max(...lines.map(({ columns }) => columns)),
      height: (room.height - empty * EMPTY_LINE) / lines.reduce((sum, { rows }) => sum + rows, 0),
    });
  });
}

/** An army's two lines side by side, for a wide table. They share the width by their columns. */
export function abreast(armies: Strength[], room: Size): Grids[] {
  return armies.map((army) => {
    const ways = upTo(Math.max(1, army.battle, army.reserve)).map((most) =>
      gridsOf(army, (cards) => Math.min(cards, most)),
    );
    return best(ways, ({ battle, reserve }) =>
      area({
        width: room.width / (battle.columns + reserve.columns),
        height: room.height / armies.length / Math.max(battle.rows, reserve.rows),
      }),
    );
  });
}

/** An empty battle line keeps the room for one card, since it will not stay empty. */
function gridsOf({ battle, reserve }: Strength, rowsFor: (cards: number) => number): Grids {
  const grid = (cards: number) => {
    const columns = cards && Math.ceil(cards / rowsFor(cards));
    return { rows: cards && Math.ceil(cards / columns), columns };
  };
  return { battle: grid(Math.max(1, battle)), reserve: grid(reserve) };
}

/** Of the card that fits a cell. Width beyond its height adds nothing to its picture. */
const area = ({ width, height }: Size) =>
  Math.min(width, height) * Math.min(height, width / SHAPE.narrowest);

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

/** The first of those that score highest. */
const best = <Way>(ways: Way[], score: (way: Way) => number) =>
  ways.reduce((leader, way) => (score(way) > score(leader) ? way : leader));
