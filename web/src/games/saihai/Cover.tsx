import { Ground } from "./table/Ground";
import { translate } from "./table/geometry";
import { PieceFace } from "./table/Piece";

const GROUNDS: Record<string, string> = { "0,0": "stronghold", "-2,-1": "forest", "2,1": "river" };
const PIECES = [
  { x: -2, y: 0, piece: "archer", seat: 0 },
  { x: -1, y: 1, piece: "king", seat: 0 },
  { x: -1, y: 0, piece: "spear", seat: 0 },
  { x: 1, y: 0, piece: "horseman", seat: 1 },
  { x: 0, y: -1, piece: "pawn", seat: 1 },
  { x: 2, y: -1, piece: "ninja", seat: 1 },
] as const;

export function Cover() {
  const at = (x: number, y: number) => translate({ x: x * 100, y: y * 100 });
  return (
    <svg viewBox="-300 -150 600 300" aria-hidden="true">
      {[-4, -3, -2, -1, 0, 1, 2, 3, 4].flatMap((x) =>
        [-1, 0, 1].map((y) => (
          <g key={`${x},${y}`} transform={at(x, y)}>
            <Ground kind={GROUNDS[`${x},${y}`]} />
          </g>
        )),
      )}
      {PIECES.map(({ x, y, ...piece }) => (
        <g key={piece.piece} transform={at(x, y)}>
          <PieceFace piece={piece} isFar={piece.seat === 1} aid="none" />
        </g>
      ))}
    </svg>
  );
}
