/** Everything that is written on the table. It keeps its size however far away the camera is. */
import { Glyph } from "../ui/Icon";
import { type Box, placeLabels, USUAL, VITAL, type Wish } from "./labelling";
import type { Picture } from "./picture";
import { type Chip, isLit, only, present } from "./scene";
import { outline, type Point } from "./shapes";
import { along, towards } from "./space";

/** As in marks.css. */
const LETTER = 12;
const HEIGHT = 17;
const PADDING = 4;
/** A base that is narrower than this would be buried under its badges. */
const LEAST_BADGED_PIXELS = 19;

interface Written extends Wish {
  chips: Chip[];
  side?: number;
}

let pen: CanvasRenderingContext2D | null | undefined;

function widthOf({ text = "", icon }: Chip) {
  if (pen === undefined) {
    pen = document.createElement("canvas").getContext("2d");
    if (pen) pen.font = `700 ${LETTER}px ${getComputedStyle(document.body).fontFamily}`;
  }
  const letters = pen?.measureText(text).width ?? text.length * LETTER;
  return icon ? HEIGHT : Math.max(HEIGHT, Math.ceil(letters) + 2 * PADDING);
}

function written(subject: Box | undefined, chips: Chip[], more: Partial<Written>) {
  const size: Point = [chips.reduce((sum, chip) => sum + widthOf(chip), 0), HEIGHT];
  return subject && chips.length > 0 && { subject, chips, size, rank: USUAL, ...more };
}

function wishesOf(picture: Picture): Written[] {
  const { marks } = picture.scene;
  const labels = only("label", marks).map(({ at, radius, text, tone, side, isBelow, rank }) => {
    const isBehindWall = rank === 0 && picture.isHidden(picture.onGround(at));
    const more = { side, isBelow, rank: rank ?? USUAL };
    return !isBehindWall && written(picture.boxAt(at, radius), [{ text, tone }], more);
  });
  const lengths = only("line", marks).map((line) => {
    const { text, tone, side } = line;
    const [from, to] = line.points.slice(-2).map(line.isAloft ? picture.aloft : picture.onGround);
    const middle = text && from && to && picture.boxAt(along(from, towards(from, to), 0.5));
    return middle && written(middle, [{ text, tone }], { side, rank: VITAL });
  });
  const tags = picture.standing.map((standing) => {
    const [{ figure }, box] = [standing.piece, picture.boxOfPiece(standing)];
    if (!figure || !box || picture.docks.has(standing)) return undefined;
    const badges = box.size[0] >= LEAST_BADGED_PIXELS && figure.badges;
    const chips = present<Chip>(figure.tag, figure.nameplate, badges);
    return written(box, chips, { side: figure.side, isBelow: true, rank: figure.tag ? USUAL : 1 });
  });
  return present<Written>(labels, lengths, tags);
}

export function Labels({ picture }: { picture: Picture }) {
  const models = picture.standing
    .filter(({ piece }) => piece.figure || isLit(piece))
    .map(picture.boxOfPiece);
  const placed = placeLabels(wishesOf(picture), present<Box>(models), picture.lens.size);
  const leaders = placed.filter(({ isAfar }) => isAfar);
  return (
    <g class="mt-labels">
      {leaders.map(({ wish, box }, index) => (
        <polyline key={index} points={outline([box.middle, wish.subject.middle])} />
      ))}
      {placed.map(({ wish: { chips, side }, box: { middle, size } }, index) => {
        let left = middle[0] - size[0] / 2;
        return (
          <g key={`label ${index}`} data-side={side}>
            {chips.map((chip, order) => {
              const width = widthOf(chip);
              left += width;
              return (
                <Pill key={order} {...chip} at={[left - width / 2, middle[1]]} width={width} />
              );
            })}
          </g>
        );
      })}
    </g>
  );
}

function Pill({ text, icon, tone, at, width }: Chip & { at: Point; width: number }) {
  return (
    <g class="mt-label" data-tone={tone} transform={`translate(${at})`}>
      <rect x={0.5 - width / 2} y={0.5 - HEIGHT / 2} width={width - 1} height={HEIGHT - 1} rx={6} />
      {icon ? <Glyph {...icon} size={HEIGHT - 3} /> : <text>{text}</text>}
    </g>
  );
}
