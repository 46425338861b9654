import "./table.css";
import type { TableProps } from "../../../ui/game";
import { touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import type { Shapes } from "../types";
import { Rope } from "./Rope";

export function Table({ screen, nearest, touching, prompt }: TableProps<Shapes>) {
  const t = useWords();
  const { view } = screen;
  const team = (seat: number) => {
    const { hand = [], laid = [], spent = [] } = view.seats[seat] ?? {};
    return (
      <div class="tug-team" data-side={seat}>
        {hand.map((card, index) => (
          <span
            key={`${index} ${card}`}
            {...(card && touchable(touching, `card:${card}`, t("name-card", { card })))}
          >
            {card}
          </span>
        ))}
        <span class="tug-played">{laid.length ? (laid[0] ?? "?") : spent.at(-1)}</span>
      </div>
    );
  };
  return (
    <div class="tug-table">
      {team(1 - nearest)}
      <Rope {...view} label={t("name-rope", { rope: view.rope, goal: view.goal })} />
      {team(nearest)}
      {prompt}
    </div>
  );
}
