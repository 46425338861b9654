import { Thumbnail } from "./table/Desk";
import { Token } from "./table/Token";
import type { Kind } from "./table/view";
import type { Desk, Thing as Piece } from "./types";

const thing = (kind: Kind, x: number, y: number, w: number, d: number, turn: number): Piece => ({
  kind,
  at: [x, y],
  size: [w, d],
  turn,
  height: kind === "paper" ? 0 : 60,
  cost: 100,
});

const DESK: Desk = {
  version: 1,
  name: "",
  width: 520,
  depth: 260,
  pieces: [
    thing("mug", 300, 200, 80, 80, 150),
    thing("book", 70, 205, 170, 120, 15),
    thing("paper", 400, 40, 190, 130, 345),
    thing("eraser", 225, 45, 75, 30, 330),
  ],
};

const ATS = [
  { profile: "badger", side: 0, at: [120, 190] },
  { profile: "terrier", side: 0, at: [215, 85] },
  { profile: "ox", side: 1, at: [440, 95] },
  { profile: "mantis", side: 1, at: [350, 195] },
];

export function Cover() {
  return (
    <Thumbnail desk={DESK}>
      <path d="M120 190L440 95" stroke="#fff3c4" stroke-width={3} stroke-dasharray="14 9" />
      {ATS.map(({ at, ...token }) => (
        <g key={token.profile} transform={`translate(${at}) scale(1.15)`}>
          <Token {...token} />
        </g>
      ))}
    </Thumbnail>
  );
}
