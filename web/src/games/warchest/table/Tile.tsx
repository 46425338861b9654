import { outline, RADIUS } from "./geometry";

const GROUND = outline(RADIUS - 1.5);
const BORDER = outline(RADIUS - 6.5);
const WALL = outline(RADIUS - 7);
const BATTLEMENTS = outline(RADIUS - 4);

/** One hex. A location bears a ring; once controlled, that side's colour and marker. */
export function Tile({ location, holder }: { location: boolean; holder?: number }) {
  return (
    <g class={location ? "wc-tile wc-location" : "wc-tile"} data-side={holder}>
      <polygon class="wc-ground" points={GROUND} />
      {location && <polygon class="wc-border" points={BORDER} />}
      {location && holder === undefined && <circle class="wc-ring" r="15" />}
      {holder !== undefined && <Marker side={holder} size={15} />}
    </g>
  );
}

/** A battlemented wall round a hex, which takes its holder's colour since a unit hides the rest. */
export function Fort({ holder }: { holder?: number }) {
  return (
    <g class="wc-fort" data-side={holder}>
      <polygon class="wc-wall" points={WALL} />
      <polygon class="wc-battlements" points={BATTLEMENTS} pathLength={36} />
    </g>
  );
}

/** A control marker: round for one side, a diamond for the other. */
export function Marker({ side, size }: { side: number; size: number }) {
  const far = size * 1.2;
  return side ? (
    <path class="wc-marker" d={`M0 ${-far}L${far} 0 0 ${far} ${-far} 0Z`} />
  ) : (
    <circle class="wc-marker" r={size} />
  );
}
