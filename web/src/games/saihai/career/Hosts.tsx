/** Armies as they will be set out. */
import { useWords } from "../../../ui/words";
import { Abilities } from "../table/Cards";
import { Ground } from "../table/Ground";
import { FILES, inset, translate } from "../table/geometry";
import { LoosePiece, PieceFace } from "../table/Piece";
import type { Army, Chapter, Host, Piece, Reference } from "../types";

const PAWNS = FILES.map(() => "pawn");
const lineUp = (army: Army | Host) => [...army.back, ...("front" in army ? army.front : PAWNS)];

interface RowsProps {
  army: Army | Host;
  seat?: Piece["seat"];
  /** The squares that differ from this one's are marked. */
  before?: Host;
}

export function HostRows({ army, seat = 0, before }: RowsProps) {
  const t = useWords();
  const pieces = lineUp(army);
  const label = [...new Set(pieces.filter(Boolean))]
    .map((piece) => `${t(`name-${piece}`)} ×${pieces.filter((it) => it === piece).length}`)
    .join(t("list-separator"));
  const scale = seat ? -100 : 100;
  return (
    <svg class="sc-rows" viewBox="-450 -100 900 200" role="img" aria-label={label}>
      {pieces.map((piece, index) => {
        const [file, rank] = [index % FILES.length, Math.floor(index / FILES.length)];
        const trait = army.trait?.at === `${FILES[file]}${rank + 1}` ? army.trait.name : undefined;
        return (
          <g key={index} transform={translate({ x: (file - 4) * scale, y: (0.5 - rank) * scale })}>
            <Ground />
            {before && lineUp(before)[index] !== piece && <rect class="sc-changed" {...inset(4)} />}
            {piece && <PieceFace piece={{ seat, piece, trait }} isFar={seat === 1} />}
          </g>
        );
      })}
    </svg>
  );
}

interface FoeProps {
  foe: Pick<Chapter, "host" | "terrain" | "extra_cards">;
  reference: Reference;
}

/** Cinnabar's army, the ground, and on request what each of its pieces does. */
export function FoeSheet({ foe, reference }: FoeProps) {
  const t = useWords();
  const kinds = [...new Set(foe.host.back)].filter((piece) => piece && piece !== "king");
  const { trait } = foe.host;
  return (
    <div class="sc-foe">
      <HostRows army={foe.host} seat={1} />
      <div class="row">
        {foe.terrain.map((kind) => (
          <span key={kind} class="tag" data-ground={kind}>
            {t(`name-${kind}`)}
          </span>
        ))}
        {trait && <span class="tag">{t("foe-trait", { trait: trait.name })}</span>}
        {foe.extra_cards > 0 && (
          <span class="tag">{t("extra-cards", { count: foe.extra_cards })}</span>
        )}
      </div>
      <details>
        <summary>{t("foe-pieces")}</summary>
        {kinds.map((piece) => (
          <p key={piece} class="sc-piece-line">
            <LoosePiece piece={{ seat: 1, piece }} />
            <span>
              <b>{t(`name-${piece}`)}</b>{" "}
              <Abilities piece={{ seat: 1, piece }} reference={reference} />
            </span>
          </p>
        ))}
      </details>
    </div>
  );
}

export function FoeAndLesson({ lesson, ...sheet }: FoeProps & { lesson: string }) {
  const t = useWords();
  return (
    <div class="sc-pair">
      <FoeSheet {...sheet} />
      <div class="panel">
        <h3>{t("lesson")}</h3>
        <p>{t(lesson)}</p>
      </div>
    </div>
  );
}
