import { useContext, useEffect, useRef } from "preact/hooks";
import type { GameModule } from "../../ui/game";
import type { Message, Screen } from "../../ui/protocol";
import { play, type Sound, SoundContext } from "../../ui/sounds";
import { kindOf } from "../../ui/telling";
import { isOurs, type Match } from "./usePlayback";

/** Of the sounds that one action's events call for, only the first in this list is made. */
const GRAVEST_FIRST: Sound[] = ["fall", "prize", "blow", "dice", "card"];
const SECONDS_APART = 0.35;

/** A sound for each action as it is shown, and another if it ends the game or a friend's turn. */
export function useSounds(game: GameModule, screen: Screen, { fresh, earlier }: Match) {
  const isOn = useContext(SoundContext);
  const isDue = screen.remote !== null && screen.choices.length > 0;
  const wasDue = useRef(isDue);
  const heard = useRef(fresh);
  useEffect(() => {
    // Coming back from a replay brings the same events again.
    const isNew = fresh.length > 0 && fresh !== heard.current;
    if (!earlier) heard.current = fresh;
    if (isOn && isNew) play(soundOf(game, fresh));
    if (isOn && isNew && !earlier && screen.outcome) {
      const { winners } = screen.outcome;
      const hasLost = screen.here.length > 0 && !winners.some((seat) => isOurs(screen, seat));
      play(hasLost ? "lost" : "won", SECONDS_APART);
    }
  }, [fresh]);
  useEffect(() => {
    if (isOn && isDue && !wasDue.current) play("turn", SECONDS_APART);
    wasDue.current = isDue;
  }, [isDue]);
}

function soundOf({ sounds = {} }: GameModule, events: Message[]): Sound {
  const kinds = events.map(kindOf);
  const isCalledFor = (sound: Sound) => sounds[sound]?.some((kind) => kinds.includes(kind));
  return GRAVEST_FIRST.find(isCalledFor) ?? "tap";
}
