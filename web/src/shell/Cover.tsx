import { GAMES } from "../games";
import { GameContext } from "../ui/words";

/** A game's picture. A box that is narrower than it shows its middle. */
export function Cover({ game }: { game: string }) {
  const entry = GAMES.find(({ id }) => id === game);
  return (
    <div class="cover" aria-hidden="true">
      <GameContext.Provider value={game}>{entry && <entry.Cover />}</GameContext.Provider>
    </div>
  );
}
