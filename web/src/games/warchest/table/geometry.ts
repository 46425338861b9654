/** Flat-topped hexes, in the board's own drawing units. */

export const RADIUS = 50;
const MARGIN = 3;
const HALF_HEIGHT = (RADIUS * Math.sqrt(3)) / 2;

export type Point = { x: number; y: number };

export function centre({ q, r }: { q: number; r: number }) {
  return { x: 1.5 * RADIUS * q, y: HALF_HEIGHT * (2 * r + q) };
}

/** Half the width and half the height of a board, with a margin. */
export function extent(hexes: { q: number; r: number }[]): Point {
  const centres = hexes.map(centre);
  return {
    x: Math.max(...centres.map(({ x }) => x)) + RADIUS + MARGIN,
    y: Math.max(...centres.map(({ y }) => y)) + HALF_HEIGHT + MARGIN,
  };
}

export const viewBox = ({ x, y }: Point) => `${-x} ${-y} ${2 * x} ${2 * y}`;

export const translate = ({ x, y }: Point) => `translate(${x} ${y})`;

export function outline(radius: number) {
  const corner = (index: number) => {
    const angle = (index * Math.PI) / 3;
    return `${(radius * Math.cos(angle)).toFixed(2)},${(radius * Math.sin(angle)).toFixed(2)}`;
  };
  return Array.from({ length: 6 }, (_, index) => corner(index)).join(" ");
}
