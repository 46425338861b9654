import "./table.css";
import type { TableProps } from "../../../ui/game";
import { TableLayout } from "../../../ui/TableLayout";
import { touchable } from "../../../ui/touching";
import { useWords } from "../../../ui/words";
import type { Shapes } from "../types";
import { Rope } from "./Rope";

export function Table({ screen, nearest, touching }: TableProps<Shapes>) {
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
    <TableLayout
      class="tug-table"
      beside="nothing"
      far={team(1 - nearest)}
      board={<Rope {...view} label={t("name-rope", { rope: view.rope, goal: view.goal })} />}
      hand={team(nearest)}
    />
  );
}
