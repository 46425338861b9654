/** A model's numbers as they stand now, and what changes each. */
import "./stats.css";
import { useWords } from "../../ui/words";

export interface ShownStat {
  name: string;
  now: number | string;
  changes?: { source: string; amount: number }[];
}

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

export function Stats({ stats }: { stats: ShownStat[] }) {
  return (
    <div class="stats">
      {stats.map(({ name, now, changes = [] }) => {
        const way = Math.sign(changes.reduce((sum, { amount }) => sum + amount, 0));
        return (
          <span key={name} data-way={way || undefined}>
            {name} <b>{now}</b>
            {way > 0 ? "▲" : way < 0 ? "▼" : ""}
          </span>
        );
      })}
    </div>
  );
}

export function StatChanges({ stats }: { stats: ShownStat[] }) {
  const t = useWords();
  return stats.map(({ name, now, changes = [] }) => {
    const causes = changes.map(({ source, amount }) => `${t(`name-${source}`)} ${signed(amount)}`);
    return (
      causes.length > 0 && (
        <div key={name} class="stat-changes">
          <b>
            {name} {now}
          </b>{" "}
          {causes.join(t("list-separator"))}
        </div>
      )
    );
  });
}
