import { useLocation } from "wouter-preact";
import { useWords } from "../../../ui/words";
import { Ground } from "../table/Ground";
import { centre, translate } from "../table/geometry";
import { PieceFace } from "../table/Piece";
import type { Puzzle } from "../types";
import type { PartProps } from "./parts";

/** The lines of the five furthest ranks, where the puzzles are decided. */
const GRID = [
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((line) => `M${line * 100 - 450}-450v500`),
  ...[1, 2, 3, 4].map((line) => `M-450 ${line * 100 - 450}h900`),
].join("");

export function Puzzles({ camp, orders }: PartProps) {
  const t = useWords();
  const [, navigate] = useLocation();
  const { all, pay, bonus } = camp.puzzles;
  const begun = camp.in_hand.puzzle;
  const open = (name: string) =>
    begun?.ticket.name === name ? navigate(`/match/${begun.id}`) : orders.give("puzzle", { name });
  return (
    <>
      <p>{t("about-puzzles", { pay, bonus, count: all.length })}</p>
      <ol class="sc-puzzles">
        {all.map((puzzle, index) => (
          <li key={puzzle.name}>
            <button data-puzzle={puzzle.name} {...orders.button(() => open(puzzle.name))}>
              <Thumbnail puzzle={puzzle} />
              <b>
                {index + 1}. {t(`puzzle-${puzzle.name}`)}
              </b>
              <span class="row">
                <span class="tag">{t("puzzle-turns", { turns: puzzle.turns })}</span>
                {puzzle.hand.map((card) => (
                  <span key={card} class="tag">
                    {t(`name-${card}`)}
                  </span>
                ))}
                {puzzle.is_solved && <span class="sc-seal">{t("solved")}</span>}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

function Thumbnail({ puzzle }: { puzzle: Puzzle }) {
  return (
    <svg viewBox="-450 -450 900 500" aria-hidden="true">
      <path d={GRID} class="sc-grid" />
      {Object.entries(puzzle.terrain).map(([square, kind]) => (
        <g key={square} transform={translate(centre(square))}>
          <Ground kind={kind} />
        </g>
      ))}
      {Object.entries(puzzle.pieces).map(([square, piece]) => (
        <g key={square} transform={translate(centre(square))}>
          <PieceFace piece={piece} isFar={piece.seat === 1} />
        </g>
      ))}
    </svg>
  );
}
