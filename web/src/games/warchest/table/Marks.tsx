/** What the board shows of recent events: the last play, which stays, and blows, which fade. */
import type { LogEntry, Message } from "../../../ui/protocol";
import type { Facts } from "../types";
import { CoinFace } from "./Coin";
import { outline, type Point, RADIUS, translate } from "./geometry";
import { Fort } from "./Tile";

type Locate = (hex: string | undefined) => Point;

const TRACE = outline(RADIUS - 3);
/** A face-down play changes nothing on the board, so it leaves the marks of the one before. */
const OPENS_A_PLAY = /^event-(deploy|bolster|play|tactic|proclaim|cure)$/;
const ARROWS = { under: /^event-(move|redeploy)$/, over: /^event-(attack|raze|poison)$/ };

interface LastPlayProps {
  log: LogEntry<Facts>[];
  locate: Locate;
  /** Hexes and paths lie under the coins, and attacks over them. */
  layer: "under" | "over";
}

export function LastPlay({ log, locate, layer }: LastPlayProps) {
  const events = log.slice(-12).flatMap((entry) => entry.events);
  const play = events.slice(events.findLastIndex(({ id }) => OPENS_A_PLAY.test(id)));
  const hexes = new Set(play.flatMap(({ args }) => [args.at, args.to]).filter(Boolean));
  const arrows = play.filter(({ id, args }) => ARROWS[layer].test(id) && args.at !== args.to);
  return (
    <g class={`wc-last wc-${layer}`}>
      {layer === "under" &&
        [...hexes].map((hex) => (
          <polygon key={hex} points={TRACE} transform={translate(locate(hex))} />
        ))}
      {arrows.map(({ args }, index) => (
        <Arrow
          key={index}
          from={locate(args.at)}
          to={locate(args.to)}
          gap={layer === "over" ? 26 : 0}
        />
      ))}
    </g>
  );
}

function Arrow({ from, to, gap }: { from: Point; to: Point; gap: number }) {
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - (gap ? 20 : 34);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <path
      d={`M${gap} -4H${tip - 17}V-12L${tip} 0 ${tip - 17} 12V4H${gap}Z`}
      transform={`${translate(from)} rotate(${angle})`}
    />
  );
}

export function Blows({ fresh, locate }: { fresh: Message<Facts>[]; locate: Locate }) {
  return (
    <g>
      {fresh.map(({ id, args }, index) => (
        <g key={index} transform={translate(locate(id === "event-raze" ? args.to : args.at))}>
          {id === "event-raze" && (
            <g class="wc-fallen">
              <Fort />
            </g>
          )}
          {id === "event-destroyed" && (
            <g class="wc-fallen">
              <g class="wc-upright">
                <CoinFace coin={args.unit ?? null} seat={args.seat ?? null} />
              </g>
            </g>
          )}
          {/destroyed|wounded|supply-lost|raze/.test(id) && <circle class="wc-flash" r="36" />}
          {/control|build/.test(id) && <circle class="wc-flash wc-claim" r="36" />}
        </g>
      ))}
    </g>
  );
}
