import { Pile } from "./table/Coin";
import { centre, translate } from "./table/geometry";
import { Tile } from "./table/Tile";

const SPAN = [-3, -2, -1, 0, 1, 2, 3];
const HOLDERS: Record<string, number | undefined> = { "-2,1": 0, "0,0": undefined, "2,-1": 1 };
const UNITS = [
  { q: -1, r: 0, coin: "archer", seat: 0, coins: 1 },
  { q: -1, r: 1, coin: "knight", seat: 0, coins: 1 },
  { q: 1, r: -1, coin: "lancer", seat: 1, coins: 1 },
  { q: 1, r: 0, coin: "berserker", seat: 1, coins: 1 },
];

export function Cover() {
  return (
    <svg viewBox="-230 -115 460 230" aria-hidden="true">
      {SPAN.flatMap((q) =>
        SPAN.map((r) => (
          <g key={`${q},${r}`} transform={translate(centre({ q, r }))}>
            <Tile location={`${q},${r}` in HOLDERS} holder={HOLDERS[`${q},${r}`]} />
          </g>
        )),
      )}
      {UNITS.map(({ q, r, ...pile }) => (
        <g key={pile.coin} transform={translate(centre({ q, r }))}>
          <Pile {...pile} />
        </g>
      ))}
    </svg>
  );
}
