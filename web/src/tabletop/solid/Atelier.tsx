/** Unseen drawings of the ground and of each standee, which are printed whenever they change. */
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isLit, type Piece, type Scene } from "../scene";
import { axesOf } from "../shapes";
import { Axes } from "../Upright";
import { printed } from "./printing";

export const GROUND = "ground";
const GROUND_PIXELS = 2048;
/** A standee is drawn this wide, and printed larger. */
const CARD = 100;
const CARD_PIXELS = 192;
const EDGE = 6;

export type OnPrint = (id: string, print: HTMLCanvasElement) => void;

export function Atelier({ scene, onPrint }: { scene: Scene; onPrint: OnPrint }) {
  const { width, depth, turned, ground, pieces } = scene;
  const scale = GROUND_PIXELS / Math.max(width, depth);
  return (
    <>
      <Print id={GROUND} size={[width, depth]} {...{ scale, onPrint }}>
        <rect class="mt-mat" width={width} height={depth} />
        <Axes.Provider value={axesOf(turned)}>{ground}</Axes.Provider>
      </Print>
      {pieces.map((piece) => piece.figure && <Standee key={piece.id} {...{ piece, onPrint }} />)}
    </>
  );
}

function Standee({ piece, onPrint }: { piece: Piece; onPrint: OnPrint }) {
  if (!piece.figure) return null;
  const { side, height, picture, health = 1, isSpent, ghost } = piece.figure;
  const tall = Math.round((CARD * height) / (2 * piece.radius));
  const plinth = Math.min(22, tall / 5);
  const likeness = Math.min(CARD - 3 * EDGE, tall - plinth - 2 * EDGE);
  const arch = (inset: number) => {
    const round = Math.min(CARD, tall) * 0.36 - inset;
    const [left, right] = [inset, CARD - inset];
    return `M${left} ${tall}V${inset + round}q0 ${-round} ${round} ${-round}H${right - round}q${round} 0 ${round} ${round}V${tall}`;
  };
  return (
    <Print id={piece.id} size={[CARD, tall]} scale={CARD_PIXELS / CARD} onPrint={onPrint}>
      <g
        class="mt-standee"
        data-side={side}
        data-gilded={(isLit(piece) && !ghost) || undefined}
        data-spent={isSpent || undefined}
      >
        <path class="mt-edge" d={arch(0)} />
        <path class="mt-card" d={arch(EDGE - 1)} />
        <rect class="mt-plinth" y={tall - plinth} width={CARD} height={plinth} />
        <rect
          class="mt-health"
          x={EDGE}
          y={tall - plinth * 0.85}
          width={(CARD - 2 * EDGE) * health}
          height={piece.figure.health === undefined ? 0 : plinth * 0.35}
        />
        <g class="mt-likeness" transform={`translate(${CARD / 2} ${(tall - plinth + EDGE) / 2})`}>
          {picture(likeness)}
        </g>
      </g>
    </Print>
  );
}

interface PrintProps {
  id: string;
  size: [number, number];
  /** Pixels to a unit of the drawing. */
  scale: number;
  onPrint: OnPrint;
  children: ComponentChildren;
}

function Print({ id, size: [width, height], scale, onPrint, children }: PrintProps) {
  const drawing = useRef<SVGSVGElement>(null);
  // A pack's picture arrives later, and by itself, so the drawing is watched and not its props.
  useEffect(() => {
    const svg = drawing.current;
    if (!svg) return;
    let wanted: object | undefined;
    const print = () => {
      const order = {};
      wanted = order;
      printed(svg).then((canvas) => wanted === order && onPrint(id, canvas));
    };
    const observer = new MutationObserver(print);
    observer.observe(svg, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    print();
    return () => {
      wanted = undefined;
      observer.disconnect();
    };
  }, [id, onPrint]);
  return (
    <svg
      ref={drawing}
      viewBox={`0 0 ${width} ${height}`}
      width={Math.round(width * scale)}
      height={Math.round(height * scale)}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}
