/** Squares. A piece hides the middle of one, so each kind of ground also has a shape at its edges. */
import "./ground.css";
import type { ComponentChildren } from "preact";
import { Glyph } from "../../../ui/Icon";
import { GROUND_PICTURES } from "../pictures";
import { inset } from "./geometry";

const conifer = (x: number) => `M${x}-48l11 27h-6l9 27h-6l8 28h-12v14h-8v-14h-12l8-28h-6l9-27h-6Z`;
const cattail = (x: number, top: number) =>
  `M${x - 5.5} ${top + 5}a5.500 5.500 0 0 1 11 0v22a5.500 5.500 0 0 1-3.500 5V47h-4V${top + 32}a5.500 5.500 0 0 1-3.500-5Z`;
const stake = (x: number) => `M${x}-47l7 14v80h-14v-80Z`;

const SURROUNDS: Record<string, string> = {
  // A shrine's gate, under which the piece stands.
  stronghold:
    "M-49-49Q0-41 49-49L46-37H41V-30H47V-23H41V49H31V-23H-31V49H-41V-23H-47V-30H-41V-37H-46Z" +
    "M-31-37v7h62v-7Z",
  // A battlemented wall.
  fort: "M-48-47h16v13h11v-13h15v13h12v-13h15v13h11v-13h16V48H-48ZM-34-22V48H34V-22Z",
  forest: conifer(-33) + conifer(33),
  swamp: cattail(-41, -44) + cattail(41, -44) + cattail(-27, -47) + cattail(27, -47),
};
const FENCE = `${[-40, -20, 0, 20, 40].map(stake).join("")}M-49-20h98v8h-98ZM-49 24h98v8h-98Z`;

interface Props {
  kind?: string;
  /** Whether a piece stands here. */
  isOccupied?: boolean;
  /** A mark on the square, which must not dim the shape at its edges. */
  children?: ComponentChildren;
}

/** One square, with its terrain, fort or stronghold. */
export function Ground({ kind, isOccupied, children }: Props) {
  const surround = kind && SURROUNDS[kind];
  return (
    <g class="sh-ground" data-ground={kind}>
      <rect {...inset(0)} />
      {children}
      {surround && <path class="sh-surround" d={surround} />}
      {kind && !isOccupied && (
        <g transform={surround ? "translate(0 12)" : undefined}>
          <Glyph path={GROUND_PICTURES[kind] ?? ""} size={surround ? 48 : 72} />
        </g>
      )}
    </g>
  );
}

export function Fence({ seat }: { seat: number }) {
  return <path class="sh-fence" data-side={seat} d={FENCE} />;
}
