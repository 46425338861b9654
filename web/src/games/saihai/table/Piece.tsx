import "./pieces.css";
import { Glyph } from "../../../ui/Icon";
import { useLook } from "../../../ui/looks";
import { useWords, type Words } from "../../../ui/words";
import { GROUND_PICTURES, KANJI, STATUS_PICTURES } from "../pictures";
import type { Outlook, Piece } from "../types";
import { inset } from "./geometry";

const BODY = "M0-44 29-32 38 42H-38L-29-32Z";
/** The letters that fit across a piece. */
const CAPTION = 9;
const SQUEEZED = { textLength: 66, lengthAdjust: "spacingAndGlyphs" };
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

interface FaceProps {
  piece: Piece;
  outlook?: Outlook;
  isFar?: boolean;
}

/** A piece inside a drawing. It points at its enemy, so the sides differ by more than colour. */
export function PieceFace({ piece, outlook, isFar = false }: FaceProps) {
  const name = useWords()(`name-${piece.piece}`);
  // Someone who cannot read the kanji gets the name as well.
  const isCaptioned = /^[A-Za-z]/.test(name);
  const middle = (isFar ? -5 : 5) - (isCaptioned ? 8 : 0);
  const kanji = useLook(piece.piece)?.picture ? undefined : KANJI[piece.piece];
  const scale = piece.piece === "pawn" ? 0.86 : 1;
  return (
    <g class="sh-piece" data-side={piece.seat} data-kind={piece.piece} data-spent={isSpent(piece)}>
      <g transform={`scale(${scale})`}>
        <path class="sh-body" d={BODY} transform={isFar ? "rotate(180)" : undefined} />
        {kanji ? (
          <text class="sh-kanji" y={middle} lang="ja">
            {kanji}
          </text>
        ) : (
          <g class="sh-kanji" transform={`translate(0 ${middle})`} lang="ja">
            <Glyph of={piece.piece} size={isCaptioned ? 44 : 52} />
          </g>
        )}
        {isCaptioned && (
          <text class="sh-caption" y={isFar ? 22 : 31} {...(name.length > CAPTION && SQUEEZED)}>
            {name.length > 2 * CAPTION ? `${name.slice(0, 2 * CAPTION - 1)}…` : name}
          </text>
        )}
      </g>
      {piece.ward && <circle class="sh-ward" r="47" />}
      {piece.trait && <path class="sh-trait" d="M33-47l11 13-11 13-11-13Z" />}
      {piece.hp !== undefined && outlook && (
        <>
          <g class="sh-attack" transform="translate(37 3)">
            <path d="M0-17 13 0 0 17-13 0Z" />
            <text>{outlook.attack}</text>
          </g>
          <g class="sh-hp" data-wounded={piece.hp < outlook.full_hp} transform="translate(34 33)">
            <circle r="15" />
            <text>{piece.hp}</text>
          </g>
        </>
      )}
      {statusesOf(piece).map((status, index) => (
        <g
          key={status}
          class="sh-status"
          data-status={status}
          transform={`translate(-34 ${index * 24 - 33})`}
        >
          <circle r="15" />
          <Glyph path={STATUS_PICTURES[status]} size={22} />
        </g>
      ))}
    </g>
  );
}

export function LoosePiece({ piece }: { piece: Piece }) {
  return (
    <svg class="sh-loose" viewBox="-50 -50 100 100" aria-hidden="true">
      <PieceFace piece={piece} />
    </svg>
  );
}

/** One square, with its terrain, fort or stronghold. */
export function Ground({ kind }: { kind?: string }) {
  return (
    <g class="sh-ground" data-ground={kind}>
      <rect {...inset(0)} />
      {kind && <Glyph path={GROUND_PICTURES[kind] ?? ""} size={66} />}
    </g>
  );
}
