import type { Message } from "../../../ui/protocol";
import { useWords } from "../../../ui/words";
import type { Facts } from "../types";

/**
 * The dice rolled over the first model that these events attack or damage. Of each sort the last
 * roll stands: a reroll replaces one, and a slam's fall comes before the attack's own damage.
 */
export function rollsIn(events: Message<Facts>[]) {
  const rolled = events.flatMap(({ args }) =>
    (args.attack_dice ?? args.dice) ? { ...args, victim: args.target ?? args.actor } : [],
  );
  const theirs = rolled.filter(({ victim }) => victim === rolled[0]?.victim);
  const rolls = {
    attack: theirs.map((it) => it.attack_dice),
    defence: theirs.map((it) => it.defence_dice),
    damage: theirs.map((it) => it.dice),
  };
  return Object.entries(rolls).flatMap(([name, throws]) => {
    const faces = throws.filter((it) => it?.flat().length).at(-1);
    return faces ? { name, faces } : [];
  });
}

export function Dice({ rolls }: { rolls: ReturnType<typeof rollsIn> }) {
  const t = useWords();
  return (
    // The log says the same in words.
    <div class="wn-dice" aria-hidden="true">
      {rolls.map(({ name, faces }) => (
        <div key={name}>
          <small>
            {t(`roll-${name}`)} <b>{faces.flat().reduce((sum, strikes) => sum + strikes, 0)}</b>
          </small>
          <span>
            {faces.map((group, isPower) =>
              group.map((strikes, index) => (
                <i key={`${isPower} ${index}`} data-power={isPower || undefined}>
                  {strikes || ""}
                </i>
              )),
            )}
          </span>
        </div>
      ))}
    </div>
  );
}
