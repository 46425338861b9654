/** Flat-topped hexes, in the board's own drawing units. */

export const RADIUS = 50;
export const HALF_HEIGHT = (RADIUS * Math.sqrt(3)) / 2;

export type Point = { x: number; y: number };

export function centre({ q, r }: { q: number; r: number }) {
  return { x: 1.5 * RADIUS * q, y: HALF_HEIGHT * (2 * r + q) };
}

export const translate = ({ x, y }: Point) => `translate(${x} ${y})`;

export function outline(radius: number) {
  const corner = (index: number) => {
    const angle = (index * Math.PI) / 3;
    return `${(radius * Math.cos(angle)).toFixed(2)},${(radius * Math.sin(angle)).toFixed(2)}`;
  };
  return Array.from({ length: 6 }, (_, index) => corner(index)).join(" ");
}
