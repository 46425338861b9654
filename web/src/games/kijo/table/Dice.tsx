import type { Message } from "../../../ui/protocol";
import { useWords, type Words } from "../../../ui/words";
import type { Facts } from "../types";
import type { Props } from "./view";

const MOST_SHOWN = 7;
/** For each face, the cells of a three-by-three grid that bear a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const isDie = ({ id, args }: Message<Facts>) => "roll" in args && id !== "event-into-melee";

function caption(t: Words, { id, args }: Message<Facts>) {
  const kind = id.replace("event-", "");
  if (kind === "initiative") return t("phase-initiative");
  if (kind === "damage" || kind === "shield") return `${t(`die-${kind}`)} ${args.points}`;
  if (kind === "break-check") return t("die-break");
  return t(`die-${kind === "reaction" ? args.result : kind}`);
}

/** The dice of the last action that rolled any. */
export function Dice({ screen }: Props) {
  const t = useWords();
  const last = screen.log.findLastIndex(({ events }) => events.some(isDie));
  const dice = screen.log[last]?.events.filter(isDie) ?? [];
  return (
    <div key={last} class="kj-dice" aria-hidden="true">
      {dice.slice(-MOST_SHOWN).map((event, index) => (
        <div
          key={index}
          data-side={screen.sides[event.args.seat ?? 0]}
          style={{ "--delay": `${index * 0.1}s` }}
        >
          <svg viewBox="0 0 40 40" aria-hidden="true">
            <rect width={40} height={40} rx={8} />
            {[...(PIPS[(event.args.roll ?? 0) - 1] ?? "")].map(Number).map((cell) => (
              <circle
                key={cell}
                cx={10 + (cell % 3) * 10}
                cy={10 + Math.floor(cell / 3) * 10}
                r={3.8}
              />
            ))}
          </svg>
          <span>
            {event.args.at} {caption(t, event)}
          </span>
        </div>
      ))}
    </div>
  );
}
