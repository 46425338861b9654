import "./pieces.css";
import { Glyph } from "../../../ui/Icon";
import { useWords, type Words } from "../../../ui/words";
import { GROUND_PICTURES, KANJI, STATUS_PICTURES } from "../pictures";
import type { Outlook, Piece } from "../types";
import { inset } from "./geometry";

const BODY = "M0-44 29-32 38 42H-38L-29-32Z";
const STATUSES = Object.keys(STATUS_PICTURES) as (keyof typeof STATUS_PICTURES)[];

const statusesOf = (piece: Piece) => STATUSES.filter((status) => piece[status]);

const isSpent = (piece: Piece) => piece.acted && !piece.pursuing;

export const tellStatuses = (t: Words, piece: Piece) => [
  ...statusesOf(piece).map((status) => t(`status-${status}`, { amount: Number(piece[status]) })),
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
  const isCaptioned = /^[A-Z]/.test(name);
  const scale = piece.piece === "pawn" ? 0.86 : 1;
  return (
    <g class="sh-piece" data-side={piece.seat} data-kind={piece.piece} data-spent={isSpent(piece)}>
      <g transform={`scale(${scale})`}>
        <path class="sh-body" d={BODY} transform={isFar ? "rotate(180)" : undefined} />
        <text class="sh-kanji" y={(isFar ? -5 : 5) - (isCaptioned ? 8 : 0)} lang="ja">
          {KANJI[piece.piece]}
        </text>
        {isCaptioned && (
          <text class="sh-caption" y={isFar ? 22 : 31}>
            {name}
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
