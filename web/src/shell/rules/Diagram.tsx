import type { GameModule } from "../../ui/game";
import { posed } from "../../ui/touching";
import type { Drawn } from "../../ui/types";
import { useWords } from "../../ui/words";

const nothing = () => {};

/** A position on the game's own board, lit as it would be in play. */
export function Diagram({ game, drawn }: { game: GameModule; drawn: Drawn }) {
  const t = useWords();
  const { rule, screen, touches } = drawn;
  if (!game.Diagram) return null;
  return (
    <figure class="diagram">
      <div inert>
        <game.Diagram
          screen={screen}
          nearest={screen.viewer ?? 0}
          fresh={[]}
          touching={posed(screen.choices, touches)}
          inspect={nothing}
          act={nothing}
          preview={() => new Promise(nothing)}
        />
      </div>
      <figcaption>{t(`diagram-${rule}`)}</figcaption>
    </figure>
  );
}
