import { Glyph } from "../../../ui/Icon";
import { PICTURES } from "../pictures";
import { colours } from "./view";

interface Props {
  /** Null for a coin seen from the back. */
  coin: string | null;
  /** Null for a unit that is in no army. */
  seat: number | null;
}

const DECOYS = ["infiltrator_decoy", "skirmisher_decoy"];
const STUDS = "M0-28.500h0M28.500 0h0M0 28.500h0M-28.500 0h0";

/** A coin inside a drawing. Besides colour, sides differ by their rims and partners by studs. */
export function CoinFace({ coin, seat }: Props) {
  return (
    <g class="wc-coin" data-decoy={coin !== null && DECOYS.includes(coin)} {...colours(seat)}>
      <circle class="wc-body" r="32" />
      <circle class="wc-rim" r="28.500" />
      {seat !== null && seat > 1 && <path class="wc-studs" d={STUDS} />}
      {coin ? (
        <Glyph of={coin} path={PICTURES[coin]} size={41} />
      ) : (
        <path class="wc-back" d="M0-15 15 0 0 15-15 0Z" />
      )}
    </g>
  );
}

export function Coin(props: Props) {
  return (
    <svg class="wc-loose" viewBox="-34 -34 68 68" aria-hidden="true">
      <CoinFace {...props} />
    </svg>
  );
}

/** A poison counter, inside a drawing. It bears the picture of the unit that it belongs to. */
export function CounterFace({ unit }: { unit: string }) {
  return (
    <g class="wc-counter">
      <path d="M0-22C6-13 15-7 15 2A15 15 0 0 1-15 2C-15-7-6-13 0-22Z" />
      <Glyph path={PICTURES[unit]} size={20} />
    </g>
  );
}

const THICKNESS = 4;

interface PileProps extends Props {
  coins: number;
  poison?: string | null;
}

/** A unit on the board: its coins piled up, and their number if there are several. */
export function Pile({ coin, seat, coins, poison }: PileProps) {
  const top = (-(coins - 1) * THICKNESS) / 2 - 1;
  return (
    <g {...colours(seat)}>
      {Array.from({ length: coins }, (_, below) => (
        <circle key={below} class="wc-edge" r="32" cy={top + (coins - below) * THICKNESS} />
      ))}
      <g transform={`translate(0 ${top})`}>
        <CoinFace coin={coin} seat={seat} />
      </g>
      {poison && (
        <g class="wc-poisoned" transform={`translate(0 ${top})`}>
          <circle r="33" />
          <g transform="translate(-24 -17)">
            <CounterFace unit={poison} />
          </g>
        </g>
      )}
      {coins > 1 && (
        <g transform="translate(24 -23)">
          <g class="wc-height">
            <circle r="12" />
            <text>{coins}</text>
          </g>
        </g>
      )}
    </g>
  );
}
