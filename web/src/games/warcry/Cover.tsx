import "./table/cards.css";
import archers from "icon:bowman";
import lancers from "icon:cavalry";
import pack from "icon:croc-jaws";
import king from "icon:crowned-skull";
import { Glyph } from "../../ui/Icon";

const FAN = [
  { path: archers, side: 0, angle: -26 },
  { path: lancers, side: 0, angle: -9 },
  { path: king, side: 1, angle: 9 },
  { path: pack, side: 1, angle: 26 },
];

export function Cover() {
  return (
    <svg class="cry-cover" viewBox="-230 -115 460 230" aria-hidden="true">
      {FAN.map(({ path, side, angle }) => (
        <g key={angle} data-side={side} transform={`rotate(${angle} 0 300) translate(0 -14)`}>
          <rect x="-56" y="-78" width="112" height="160" rx="9" />
          <rect x="-48" y="-70" width="96" height="100" rx="5" />
          <g transform="translate(0 -20)">
            <Glyph path={path} size={80} />
          </g>
          <path d="M-42 46h84M-42 58h84M-42 70h50" />
        </g>
      ))}
    </svg>
  );
}
