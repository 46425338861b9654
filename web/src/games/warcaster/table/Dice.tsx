import { type Roll, Rolls } from "../../../tabletop/tray/Rolls";
import type { Message } from "../../../ui/protocol";
import { useWords } from "../../../ui/words";
import type { Facts } from "../types";
import type { Props } from "./view";

export const isRoll = ({ args }: Message<Facts>) => Boolean(args.attack_dice ?? args.dice);

export function Dice({ screen }: Pick<Props, "screen">) {
  const t = useWords();
  const rollOf = ({ id, args }: Message<Facts>): Roll | false => {
    const { attack_dice, attack, defence_dice, defence, dice, amount } = args;
    const name = t("who", { label: args.target ?? args.actor });
    if (dice) {
      const caption = t("roll-damage", { name, amount });
      return { caption, tells: Boolean(amount), dice: <Faces of={dice} /> };
    }
    return (
      !!attack_dice && {
        caption: t(id === "event-hit" ? "roll-hit" : "roll-miss", { name, attack, defence }),
        tells: id === "event-hit",
        dice: (
          <>
            <Faces of={attack_dice} total={attack} />–<Faces of={defence_dice} total={defence} />
          </>
        ),
      }
    );
  };
  return <Rolls log={screen.log} rollOf={rollOf} keeps="first" />;
}

/** Action dice, then power dice. A roll that stands against a reroll is shown by its total. */
function Faces({ of: groups = [], total }: { of?: number[][]; total?: number }) {
  const faces = groups.flatMap((group, isPower) =>
    group.map((strikes, index) => (
      <i key={`${isPower} ${index}`} class="wn-die" data-power={isPower || undefined}>
        {strikes || ""}
      </i>
    )),
  );
  return <>{faces.length ? faces : total}</>;
}
