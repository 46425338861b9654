import "./pieces.css";
import { Glyph } from "../../../ui/Icon";
import { useLook } from "../../../ui/looks";
import { useWords, type Words } from "../../../ui/words";
import { isLatin, KANJI, PIECE_PICTURES, STATUS_PICTURES } from "../pictures";
import type { Outlook, Piece } from "../types";

const BODY = "M0-44 29-32 38 42H-38L-29-32Z";
/** The letters that fit across a piece, and half as many again if they are squeezed. */
const CAPTION = 6;
const SQUEEZED = { textLength: 68, lengthAdjust: "spacingAndGlyphs" };
const STATUSES = Object.keys(STATUS_PICTURES) as (keyof typeof STATUS_PICTURES)[];

const statusesOf = (piece: Piece) => STATUSES.filter((status) => piece[status]);

const isSpent = (piece: Piece) => piece.acted && !piece.pursuing;

export const tellStatuses = (t: Words, piece: Piece) => [
  ...statusesOf(piece).map((status) => {
    const amount = Number(piece[status]);
    return t(`status-${status}${amount < 0 ? "-less" : ""}`, { amount: Math.abs(amount) });
  }),
  ...(isSpent(piece) ? [t("status-acted")] : []),
];

/** Its HP and attack, under the rules that have them. */
export const tellNumbers = (t: Words, { hp }: Piece, outlook?: Outlook) =>
  hp && outlook ? [t("piece-numbers", { hp, full: outlook.full_hp, attack: outlook.attack })] : [];

/** For someone who reads no kanji: a caption where there is room, and otherwise a picture. */
export type Aid = "caption" | "picture" | "none";

interface FaceProps {
  piece: Piece;
  outlook?: Outlook;
  isFar?: boolean;
  /** It stands on something, and is drawn smaller so that this shows around it. */
  isFooted?: boolean;
  aid?: Aid;
}

/** A piece inside a drawing. It points at its enemy, so the sides differ by more than colour. */
export function PieceFace({ piece, outlook, isFar, isFooted, aid = "picture" }: FaceProps) {
  const name = useWords()(`name-${piece.piece}`);
  const given = isLatin(name) ? aid : "none";
  const isCaptioned = given === "caption";
  const isPictured = Boolean(useLook(piece.piece)?.picture) || given === "picture";
  const kanji = isPictured ? undefined : KANJI[piece.piece];
  const scale = Math.min(isFooted ? 0.8 : 1, piece.piece === "pawn" ? 0.88 : 1);
  const middle = (isFar ? -5 : 5) - (isCaptioned ? 12 : 0);
  return (
    <g class="sh-piece" data-side={piece.seat} data-kind={piece.piece} data-spent={isSpent(piece)}>
      <g transform={isFooted ? "translate(0 10)" : undefined}>
        <g transform={`scale(${scale})`}>
          <path class="sh-body" d={BODY} transform={isFar ? "rotate(180)" : undefined} />
          <g class="sh-kanji" transform={`translate(0 ${middle})`} lang="ja">
            {kanji ? (
              <text font-size={isCaptioned ? 42 : 54}>{kanji}</text>
            ) : (
              <Glyph
                of={piece.piece}
                path={PIECE_PICTURES[piece.piece]}
                size={isCaptioned ? 42 : 58}
              />
            )}
          </g>
        </g>
        {isCaptioned && <Caption name={name} y={scale * (middle + 31)} />}
      </g>
      {piece.ward && <circle class="sh-ward" r="46" />}
      {piece.trait && <path class="sh-trait" d="M35-48l13 15-13 15-13-15Z" />}
      {piece.hp !== undefined && outlook && (
        <>
          <g class="sh-figure sh-attack">
            <path d="M0-15 13 0 0 15-13 0Z" />
            <text>{outlook.attack}</text>
          </g>
          <g class="sh-figure sh-hp" data-wounded={piece.hp < outlook.full_hp}>
            <circle r="12" />
            <text>{piece.hp}</text>
          </g>
        </>
      )}
      {statusesOf(piece).map((status, index) => (
        <g
          key={status}
          class="sh-status"
          data-status={status}
          transform={`translate(-33 ${index * 22 - 32})`}
        >
          <circle r="16" />
          <Glyph path={STATUS_PICTURES[status]} size={24} />
        </g>
      ))}
    </g>
  );
}

function Caption({ name, y }: { name: string; y: number }) {
  const longest = 1.5 * CAPTION;
  return (
    <text class="sh-caption" y={y} {...(name.length > CAPTION && SQUEEZED)}>
      {name.length > longest ? `${name.slice(0, longest - 1)}…` : name}
    </text>
  );
}

export function LoosePiece({ piece }: { piece: Piece }) {
  return (
    <svg class="sh-loose" viewBox="-50 -50 100 100" aria-hidden="true">
      <PieceFace piece={piece} />
    </svg>
  );
}
