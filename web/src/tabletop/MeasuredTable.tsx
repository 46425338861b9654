import "./measured.css";
import "./marks.css";
import { useRef } from "preact/hooks";
import { useWords } from "../ui/words";
import { useDepth } from "./depth";
import { useSliding } from "./gliding";
import { type Handlers, useHandling, useLifted } from "./handling";
import { Labels } from "./Labels";
import { useLooking } from "./looking";
import { Bursts, FlatGround, Lines } from "./Marks";
import { Features, Pieces } from "./Pieces";
import { pictureOf } from "./picture";
import { discOfPiece, type Mark, present, type Scene } from "./scene";
import type { Point } from "./shapes";
import { useSize } from "./sizing";
import { useCamera } from "./useCamera";
import { ViewControls } from "./ViewControls";

const ZOOM_STEP = 1.5;
/** A control and its gap, as in measured.css. */
const CONTROL = 46;
const MOST_CONTROLS = 5;
const DIAGRAM_RADII = 4;

/** An editor's table is always flat, and so is a diagram's, which also has no controls. */
export type Use = "play" | "editor" | "diagram";

interface Props extends Handlers {
  scene: Scene;
  use?: Use;
}

/** Draws a scene, flat or in 3D. Either way, all that can be touched is one layer of SVG. */
export function MeasuredTable({ scene: given, use = "play", ...handlers }: Props) {
  const t = useWords();
  const [whole, room = [0, 0]] = useSize();
  const [view, size] = useSize();
  const eyes = useLooking(given);
  const { look } = eyes;
  const wantsEyes = Boolean(look && !look.isOutside);
  const depth = useDepth(use === "play", wantsEyes);
  const { isSolid, SolidView } = depth;
  const gaze = isSolid && wantsEyes ? look?.gaze : undefined;

  const acting = useRef(given.acting);
  if (given.acting.length) acting.current = given.acting;
  const { line: liftedLine, ...lifting } = useLifted();
  const scene = look?.sceneFrom(Boolean(gaze)) ?? {
    ...given,
    marks: present<Mark>(given.marks, liftedLine),
    acting: use === "diagram" ? [...given.acting, ...surroundingsOf(given)] : acting.current,
  };
  const { lens, ...camera } = useCamera({ scene, view, size, isTilted: isSolid, gaze });
  const now = useSliding(scene.pieces, scene.marks);
  const picture = pictureOf(scene, { lens, isSolid, now, isDocking: use === "play" && !gaze });
  const gestures = useHandling({ picture, ...camera, ...lifting, ...(look ? {} : handlers) });

  const { director, redraw } = camera;
  const toggleWhole = () => {
    director.toggleWhole();
    redraw();
  };
  const zoom = (way: 1 | -1) => {
    const focus = way > 0 && scene.focus ? picture.onGround(scene.focus) : undefined;
    director.closeIn(ZOOM_STEP ** way, focus);
    redraw();
  };
  const isBeside = isRoomierBeside(room, scene);
  const caption = look ? look.sentence : depth.trouble && t(depth.trouble);
  return (
    <div ref={whole} class="measured" data-view={gaze ? "eyes" : isSolid ? "solid" : "flat"}>
      <div class="mt-frame" data-beside={isBeside || undefined}>
        <div ref={view} class="mt-view" data-board data-moving={director.isMoving || undefined}>
          {SolidView && <SolidView picture={picture} onHealth={depth.setHealth} />}
          {size && (
            <svg aria-label={t("measured-table")} {...gestures}>
              {!isSolid && <FlatGround picture={picture} />}
              <Features picture={picture} />
              <Lines picture={picture} isTipped={false} />
              <Pieces picture={picture} onTouch={eyes.onTouch} />
              <Lines picture={picture} isTipped />
              <Bursts picture={picture} />
              <Labels picture={picture} />
            </svg>
          )}
        </div>
        <p class="mt-caption" aria-live="polite" data-verdict={look && (look.verdict ?? "")}>
          {caption}
        </p>
        {use !== "diagram" && (
          <ViewControls
            solid={use === "play" ? { isOn: depth.isChosen, toggle: depth.toggle } : undefined}
            eyes={use === "play" ? eyes : undefined}
            isWhole={director.mode === "whole"}
            toggleWhole={toggleWhole}
            zoom={room[isBeside ? 1 : 0] >= MOST_CONTROLS * CONTROL ? zoom : undefined}
          />
        )}
      </div>
    </div>
  );
}

/** A diagram shows every piece, with the terrain beside it. */
const surroundingsOf = ({ pieces }: Scene) =>
  pieces.map((piece) => ({ ...discOfPiece(piece), radius: DIAGRAM_RADII * piece.radius }));

/** Whether the table is drawn larger with the controls beside it than under it. */
function isRoomierBeside([wide, tall]: Point, { width, depth }: Scene) {
  const scale = (x: number, y: number) => Math.min(x / width, y / depth);
  return scale(wide - CONTROL, tall) >= scale(wide, tall - CONTROL);
}
