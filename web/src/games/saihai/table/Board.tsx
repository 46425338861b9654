import { useEffect, useState } from "preact/hooks";
import type { TableProps } from "../../../ui/game";
import { inspectable, isButton, readable, touchable } from "../../../ui/touching";
import { useSize } from "../../../ui/useSize";
import { useWords, type Words } from "../../../ui/words";
import type { Shapes } from "../types";
import { GroundCard, PieceCard } from "./Cards";
import { Fence, Ground } from "./Ground";
import { centre, FILES, inset, RANKS, SQUARES, translate } from "./geometry";
import { Blows, cameFrom, lastPlayed, Reach } from "./Marks";
import { PieceFace, tellNumbers, tellStatuses } from "./Piece";

type Props = TableProps<Shapes>;

/** The side of the board, in its own units. */
const SIDE = 900;
/** The room beside it for the names of files and ranks. */
const MARGIN_PIXELS = 14;
/** On smaller squares a piece's name cannot be written legibly. */
const CAPTIONED_PIXELS = 62;

export function Board(props: Props) {
  const t = useWords();
  const { screen, nearest, fresh, touching } = props;
  const { view, scenery } = screen;
  const locate = (square: string) => centre(square, nearest);
  const place = (square: string) => translate(locate(square));
  const [board, { width, height }] = useSize<SVGSVGElement>();
  const drawn = Math.min(width, height) - MARGIN_PIXELS;
  const pixel = drawn > 0 ? SIDE / drawn : 1;
  const margin = MARGIN_PIXELS * pixel;
  const aid = drawn / FILES.length >= CAPTIONED_PIXELS ? "caption" : "picture";
  const last = lastPlayed(screen.log);
  const [pointedAt, pointAt] = useState("");
  useEffect(() => pointAt(""), [view]);
  // A player's own pieces show their reach by being chosen.
  const scouted = touching.path.length ? undefined : view.pieces[pointedAt];

  /** How a piece that has just moved should arrive. A new key restarts its animation. */
  const arrival = (square: string) => {
    const origin = cameFrom(fresh, square);
    if (!origin) return { key: 0 };
    const [from, to] = [locate(origin), locate(square)];
    const style = `--dx:${from.x - to.x}px;--dy:${from.y - to.y}px`;
    return { key: screen.revision, class: "sh-slid", style };
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset
    <svg
      ref={board}
      class="sh-board"
      style={{ "--pixel": pixel }}
      viewBox={`${-SIDE / 2 - margin} ${-SIDE / 2} ${SIDE + margin} ${SIDE + margin}`}
      data-board
      role="group"
      aria-label={t("board")}
      data-choosing={touching.path.length > 0}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && pointAt("")}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: each square's own label says all this */}
      <g aria-hidden="true">
        {FILES.map((file) => (
          <text key={file} class="sh-coordinate" x={locate(`${file}1`).x} y={(SIDE + margin) / 2}>
            {file}
          </text>
        ))}
        {RANKS.map((rank) => (
          <text key={rank} class="sh-coordinate" x={-(SIDE + margin) / 2} y={locate(`a${rank}`).y}>
            {rank}
          </text>
        ))}
        {SQUARES.map((square) => (
          <g key={square} transform={place(square)}>
            <Ground kind={groundOf(square, screen)} isOccupied={square in view.pieces}>
              {last.has(square) && <rect class="sh-last" {...inset(2)} />}
            </Ground>
          </g>
        ))}
        <path class="sh-home-line" d="M-450-150h900M-450 150h900" />
        {scenery.kings_attacked.map((square) => (
          <circle key={square} class="sh-danger" r="44" transform={place(square)} />
        ))}
        {scouted && scouted.seat !== screen.viewer && (
          <Reach seat={scouted.seat} squares={scenery.outlooks[pointedAt]?.reach} locate={locate} />
        )}
        {Object.entries(view.fences).map(([square, seat]) => (
          <g key={square} transform={place(square)}>
            <Fence seat={seat} />
          </g>
        ))}
        {Object.entries(view.pieces).map(([square, piece]) => {
          const { key, ...motion } = arrival(square);
          return (
            <g key={`${square}${key}`} transform={place(square)}>
              <g {...motion}>
                <PieceFace
                  piece={piece}
                  outlook={scenery.outlooks[square]}
                  isFar={piece.seat !== nearest}
                  isFooted={groundOf(square, screen) !== undefined}
                  aid={aid}
                />
              </g>
            </g>
          );
        })}
        <Blows key={screen.revision} fresh={fresh} locate={locate} nearest={nearest} aid={aid} />
      </g>
      {SQUARES.map((square) => (
        <Square key={square} {...props} square={square} onPoint={() => pointAt(square)} />
      ))}
    </svg>
  );
}

interface SquareProps extends Props {
  square: string;
  onPoint: () => void;
}

/** What is touched, and the frame that says why it can be. */
function Square({ square, screen, nearest, touching, inspect, onPoint }: SquareProps) {
  const t = useWords();
  const { view, viewer } = screen;
  const target = `square:${square}`;
  const piece = view.pieces[square];
  const ground = footingAt(square, screen);
  const leadsTo = touching.path.length ? (touching.next.get(target) ?? []) : [];
  const wound = leadsTo[0]?.hints.wound;
  const isAffected = [...touching.next].some(
    ([next, choices]) =>
      isButton(next) && choices.length === 1 && choices[0]?.hints.affects?.includes(square),
  );
  let holds = leadsTo[0]?.action.startsWith("move") ? "path" : "site";
  if (piece) holds = piece.seat === viewer ? "friend" : "foe";

  const showCard = () => {
    onPoint();
    if (piece || ground) inspect((now) => cardAt(square, now));
  };
  return (
    <g
      class="sh-touch"
      data-holds={holds}
      data-affected={isAffected || undefined}
      transform={translate(centre(square, nearest))}
      {...(piece?.seat === viewer ? touchable : readable)(
        touching,
        target,
        describe(t, square, screen, ground),
      )}
      {...inspectable(showCard)}
    >
      <rect class="sh-area" {...inset(0)} />
      <rect class="sh-frame" {...inset(3)} rx="6" />
      {leadsTo.length > 0 && holds === "path" && <circle class="sh-dot" r="14" />}
      {leadsTo.length > 0 && holds === "site" && <path class="sh-sign" d="M-16 0h32M0-16v32" />}
      {leadsTo.length > 0 && holds === "foe" && (
        <path class="sh-sign" d="M0-46v14M0 46V32M-46 0h14M46 0H32" />
      )}
      {wound !== undefined && (
        <text class="sh-forecast" y="-26">
          −{wound}
        </text>
      )}
    </g>
  );
}

/** The fort, stronghold or terrain that a square is, if any. */
function groundOf(square: string, { view, scenery }: Props["screen"]) {
  if (scenery.forts.includes(square)) return "fort";
  return scenery.strongholds.includes(square) ? "stronghold" : view.terrain[square];
}

const footingAt = (square: string, screen: Props["screen"]) =>
  square in screen.view.fences ? "fence" : groundOf(square, screen);

function cardAt(square: string, screen: Props["screen"]) {
  const { view, scenery } = screen;
  const [piece, outlook] = [view.pieces[square], scenery.outlooks[square]];
  const kind = footingAt(square, screen);
  const ground = kind ? { kind, rules: view.rules } : undefined;
  if (piece) return <PieceCard {...{ piece, outlook, ground }} reference={scenery} />;
  return ground && <GroundCard {...ground} />;
}

function describe(t: Words, square: string, { view, scenery }: Props["screen"], ground?: string) {
  const piece = view.pieces[square];
  const parts = [square];
  if (piece) {
    parts.push(t("piece-of", { ...piece }), ...tellNumbers(t, piece, scenery.outlooks[square]));
    parts.push(...tellStatuses(t, piece));
  }
  if (ground) parts.push(t(`name-${ground}`));
  return parts.join(t("list-separator"));
}
