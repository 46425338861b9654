import { type Roll, Rolls } from "../../../tabletop/tray/Rolls";
import type { Message } from "../../../ui/protocol";
import { useWords } from "../../../ui/words";
import type { Facts } from "../types";
import { type Props, shortName } from "./view";

/** For each face, the cells of a three-by-three grid that bear a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export const isDie = ({ id, args }: Message<Facts>) => "roll" in args && id !== "event-into-melee";

/** Each die bears the colour of the side that it was rolled for. */
export function Dice({ screen }: Pick<Props, "screen">) {
  const t = useWords();
  const rollOf = (event: Message<Facts>): Roll | false => {
    const { seat = 0, roll = 1, need, result, points, at, target, total } = event.args;
    const whom = target ?? at;
    const kind = event.id.replace("event-", "");
    return (
      isDie(event) && {
        caption: t(`die-${kind}`, { result, points, total }),
        tells: kind === "hit" || result === "passed" || Boolean(points),
        side: screen.sides[seat],
        dice: (
          <>
            <Die face={roll} />
            {[need && `${need}+`, whom && shortName(t, screen.scenery, whom)]
              .filter(Boolean)
              .join(" ")}
          </>
        ),
      }
    );
  };
  return <Rolls log={screen.log} rollOf={rollOf} keeps="last" />;
}

function Die({ face }: { face: number }) {
  return (
    <svg class="kj-die" viewBox="0 0 40 40" aria-hidden="true">
      <rect x={1} y={1} width={38} height={38} rx={8} />
      {[...(PIPS[face - 1] ?? "")].map(Number).map((cell) => (
        <circle key={cell} cx={10 + (cell % 3) * 10} cy={10 + Math.floor(cell / 3) * 10} r={3.8} />
      ))}
    </svg>
  );
}
