import { useWords } from "../../../ui/words";
import type { View } from "../types";
import type { Props } from "./view";

const OF_A_SIDE = ["move", "combat", "melee", "end"];
const PHASE_OF: Record<View["step"], string> = {
  deploy: "deploy",
  move: "move",
  aim: "combat",
  fire: "combat",
  close: "melee",
  strike: "melee",
  break: "melee",
};

/** The phases of the turn, numbered as in the rules: ten of them when there are two sides. */
export function Track({ screen: { view } }: Props) {
  const t = useWords();
  const phases = [
    { name: "initiative", side: undefined },
    ...view.order.flatMap((side) => OF_A_SIDE.map((name) => ({ name, side }))),
    { name: "turn-end", side: undefined },
  ];
  return (
    <div class="kj-track">
      <b>{view.turn ? t("turn-count", { ...view }) : t("phase-deploy")}</b>
      <ol aria-label={t("phase-track")}>
        {phases.map(({ name, side }, index) => {
          const title = `${side === undefined ? "" : t(`name-side_${side}`)} ${t(`phase-${name}`)}`;
          const isNow = side === view.side && name === PHASE_OF[view.step];
          return (
            <li
              key={index}
              title={title}
              data-side={side}
              aria-current={isNow ? "step" : undefined}
            >
              <span class={isNow ? undefined : "unseen"}>
                {index + 1} {title}
              </span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
