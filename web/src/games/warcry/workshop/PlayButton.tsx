import { useLocation } from "wouter-preact";
import { useCpu } from "../../../shell/starting";
import { call } from "../../../ui/api";
import { useWords } from "../../../ui/words";
import { GAME } from "../asking";
import type { Catalogue, WrittenDeck } from "../types";
import { alignmentOf, opponentFor } from "./decks";

interface Props {
  deck: WrittenDeck;
  catalogue: Catalogue;
  /** Shows the refusal, should the deck not be legal. */
  attempt: (request: Promise<unknown>) => void;
}

/** Tries the deck at once against the CPU. */
export function PlayButton({ deck, catalogue, attempt }: Props) {
  const t = useWords();
  const [, navigate] = useLocation();
  const [cpu] = useCpu();
  const play = async () => {
    const options = { decks: [deck, opponentFor(alignmentOf(deck, catalogue))] };
    const { id } = await call("new_match", { game: GAME, options, players: ["person", cpu] });
    navigate(`/match/${id}`);
  };
  return (
    <button type="button" onClick={() => attempt(play())}>
      {t("play-deck")}
    </button>
  );
}
