/** Squares, in the board's own drawing units. */

const SIZE = 100;
export const FILES = [..."abcdefghi"];
export const RANKS = [..."123456789"];
export const SQUARES = RANKS.flatMap((rank) => FILES.map((file) => file + rank));

export interface Point {
  x: number;
  y: number;
}

/** The middle of a square, with the `nearest` seat at the bottom and e5 at the origin. */
export function centre(square: string, nearest = 0): Point {
  const scale = nearest ? -SIZE : SIZE;
  return {
    x: (FILES.indexOf(square.charAt(0)) - 4) * scale,
    y: (4 - RANKS.indexOf(square.charAt(1))) * scale,
  };
}

export const translate = ({ x, y }: Point) => `translate(${x} ${y})`;

/** The attributes of a `rect` that fills a square but for a margin. */
export function inset(margin: number) {
  const side = SIZE - 2 * margin;
  return { x: -side / 2, y: -side / 2, width: side, height: side };
}
