/** The live check of a mission that is being laid out. */
import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "../../../ui/api";
import type { Message } from "../../../ui/protocol";
import { useWords } from "../../../ui/words";
import { ask } from "../asking";
import { type Board, isObjective, missionOf, pieceAt } from "./mission-sheet";

/** A drag changes the table many times a second, and only where it rests is worth judging. */
const PAUSE_MS = 120;

interface Finding extends Message {
  /** A fault stops the mission from being saved. Anything else is a caution. */
  isFault: boolean;
  piece?: number;
}

async function judge(board: Board): Promise<Finding[]> {
  if (!board.pieces.some(isObjective))
    return [{ id: "invalid-no-objective", args: {}, isFault: true }];
  const { faults, cautions } = await ask("review_mission", { mission: missionOf(board) });
  return [...faults, ...cautions].map((found) => ({
    ...found,
    isFault: faults.includes(found),
    piece: pieceAt(board, found.place),
  }));
}

export function useFindings(board: Board) {
  const [findings, setFindings] = useState<Finding[]>();
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      const found = await judge(board).catch((error) => [{ ...refusalOf(error), isFault: false }]);
      if (isWanted) setFindings(found);
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [board.pieces, board.terms]);
  return findings;
}

interface Props {
  findings?: Finding[];
  nameOf: (piece: number) => string | undefined;
  select: (piece: number) => void;
}

export function Verdict({ findings, nameOf, select }: Props) {
  const t = useWords();
  return (
    <div class="wn-findings" role="status">
      {findings?.map(({ id, args, isFault, piece }, index) => (
        <p key={index} class={isFault ? "notice" : "wn-caution"}>
          {!isFault && <b>{t("caution")}</b>}
          {piece !== undefined && nameOf(piece) && (
            <button type="button" onClick={() => select(piece)}>
              {nameOf(piece)}
            </button>
          )}
          {t(id, args)}
        </p>
      ))}
      {findings?.every(({ isFault }) => !isFault) && <p class="soft">✓ {t("mission-sound")}</p>}
    </div>
  );
}
