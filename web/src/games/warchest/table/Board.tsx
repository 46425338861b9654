import type { TableProps } from "../../../ui/game";
import { inspectable, readable, touchable } from "../../../ui/touching";
import { useSize } from "../../../ui/useSize";
import { useWords, type Words } from "../../../ui/words";
import type { Hex, Shapes, View } from "../types";
import { Pile } from "./Coin";
import { fortCard } from "./Extras";
import { centre, extent, outline, RADIUS, translate, viewBox } from "./geometry";
import { Blows, LastPlay } from "./Marks";
import { Fort, Tile } from "./Tile";
import { keyOf, type ShowCard, sideOf } from "./view";

const SIGHT = "M0-43v16M0 43V27M-45 0h17M45 0H28";
const TOUCH_AREA = outline(RADIUS - 1.5);
const SLIDES = /^event-(move|redeploy)$/;

interface Props extends TableProps<Shapes> {
  showCard?: ShowCard;
}

export function Board({ screen, nearest, fresh, touching, inspect, showCard }: Props) {
  const t = useWords();
  const { view, scenery } = screen;
  const half = extent(scenery.hexes);
  const [board, { width, height }] = useSize<SVGSVGElement>();
  const pixel = width && height ? 2 * Math.max(half.x / width, half.y / height) : 1;
  const locate = (name: string | undefined) =>
    centre(scenery.hexes.find((hex) => hex.name === name) ?? { q: 0, r: 0 });

  /** How a stack that has just changed should arrive. A new key restarts its animation. */
  const arrival = (hex: Hex) => {
    const moved = fresh.findLast(({ id, args }) => SLIDES.test(id) && args.to === hex.name);
    const placed = fresh.some(({ id, args }) => /deploy|bolster/.test(id) && args.at === hex.name);
    const key = moved || placed ? screen.revision : 0;
    if (!moved) return { key, class: placed ? "wc-dropped" : undefined };
    const [from, to] = [locate(moved.args.at), centre(hex)];
    return { key, class: "wc-slid", style: `--dx:${from.x - to.x}px;--dy:${from.y - to.y}px` };
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset
    <svg
      ref={board}
      class="wc-board"
      style={{ "--pixel": pixel }}
      viewBox={viewBox(half)}
      data-board
      role="group"
      aria-label={t("board")}
      data-choosing={touching.path.length > 0}
    >
      <g class="wc-turning" style={`--turn:${sideOf(nearest) ? 0 : 180}deg`}>
        {scenery.hexes.map((hex) => (
          <g key={hex.name} transform={translate(centre(hex))}>
            <Tile location={hex.location} holder={view.control[keyOf(hex)]} />
            {isFortified(view, hex) && <Fort holder={view.control[keyOf(hex)]} />}
          </g>
        ))}
        <LastPlay log={screen.log} locate={locate} layer="under" />
        {scenery.hexes.map((hex) => {
          const stack = view.units[keyOf(hex)];
          if (!stack) return null;
          const { key, ...motion } = arrival(hex);
          return (
            <g key={`${hex.name}${key}`} transform={translate(centre(hex))}>
              <g {...motion}>
                <g class="wc-upright">
                  <Pile
                    coin={stack.unit}
                    seat={stack.seat}
                    coins={stack.coins}
                    poison={stack.poison}
                  />
                </g>
              </g>
            </g>
          );
        })}
        <LastPlay log={screen.log} locate={locate} layer="over" />
        <Blows key={screen.revision} fresh={fresh} locate={locate} />
        {scenery.hexes.map((hex) => {
          const target = `hex:${hex.name}`;
          const stack = view.units[keyOf(hex)];
          const towards = touching.next.get(target) ?? [];
          const isAimedAt = towards.some(({ hints }) => hints.attacks === hex.name);
          const isEntered = !stack && towards.some(({ hints }) => hints.attacks !== hex.name);
          const isAnothers = stack && stack.seat !== screen.viewer;
          const show = () => {
            if (stack) showCard?.(stack.unit, stack.seat);
            else if (isFortified(view, hex)) inspect((now) => fortCard(t, now));
          };
          return (
            <g
              key={hex.name}
              class="wc-touch"
              transform={translate(centre(hex))}
              data-occupied={Boolean(stack)}
              {...(isAnothers ? readable : touchable)(touching, target, describe(t, hex, view))}
              {...inspectable(show)}
            >
              <polygon points={TOUCH_AREA} />
              {isEntered && <circle class="wc-dot" r="10" />}
              {isAimedAt && <path class="wc-sight-edge" d={SIGHT} />}
              {isAimedAt && <path class="wc-sight" d={SIGHT} />}
              <g class="wc-upright">
                <text class="wc-name" y="33">
                  {hex.name}
                </text>
              </g>
            </g>
          );
        })}
      </g>
    </svg>
  );
}

const isFortified = (view: View, hex: Hex) => view.forts?.includes(keyOf(hex));

function describe(t: Words, hex: Hex, view: View) {
  const stack = view.units[keyOf(hex)];
  const holder = view.control[keyOf(hex)];
  const parts = [hex.name];
  if (stack) parts.push(t("stack-of", { ...stack }));
  if (stack?.poison) parts.push(t("poisoned-by", { unit: stack.poison }));
  if (holder !== undefined) parts.push(t("location-of", { seat: holder }));
  else if (hex.location) parts.push(t("free-location"));
  if (isFortified(view, hex)) parts.push(t("name-fort"));
  return parts.join(t("list-separator"));
}
