import type { Message } from "../../../ui/protocol";
import { useWords } from "../../../ui/words";
import type { Facts } from "../types";

/** The dice of the first attack among these events, and of its damage. */
export function rollsIn(events: Message<Facts>[]) {
  const start = events.findIndex(({ args }) => args.attack_dice);
  const attack = events[start]?.args;
  if (!attack) return [];
  const next = events.findIndex(({ args }, index) => index > start && args.attack_dice);
  // The last, since a slam's fall is rolled before the attack's own damage.
  const damage = events
    .slice(start, next < 0 ? undefined : next)
    .filter(({ args }) => args.dice && args.actor === attack.target)
    .at(-1)?.args;
  const rolls = { attack: attack.attack_dice, defence: attack.defence_dice, damage: damage?.dice };
  return Object.entries(rolls).flatMap(([name, faces]) =>
    faces?.flat().length ? { name, faces } : [],
  );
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
          {faces.map((group, isPower) =>
            group.map((strikes, index) => (
              <i key={`${isPower} ${index}`} data-power={isPower || undefined}>
                {strikes || ""}
              </i>
            )),
          )}
        </div>
      ))}
    </div>
  );
}
