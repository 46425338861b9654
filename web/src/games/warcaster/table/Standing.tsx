/** How the game stands: each side's points and well, the clock, and the phases of a turn. */
import { occupantOf } from "../../../ui/occupant";
import { useWords } from "../../../ui/words";
import type { Props } from "./view";

export const PHASES = [
  "charge",
  "first_cypher",
  "activate",
  "second_cypher",
  "deploy",
  "gate",
  "discard",
];
const ALL_ARC = 7;

export function Standing({ screen }: Props) {
  const { view, scenery } = screen;
  const t = useWords();
  const each = scenery.turns_in_round;
  const turn = Math.min(view.turn, view.rounds * each - 1);
  return (
    <div class="wn-standing">
      {view.sides.map(({ score, well }, seat) => (
        <div key={seat} class="wn-side" data-side={seat}>
          <b>
            {t(`seat-${seat}`)} {t("points", { points: score })}
          </b>
          <span role="img" aria-label={t("well", { arc: well })} title={t("well", { arc: well })}>
            {Array.from({ length: ALL_ARC }, (_, index) => (
              <i key={index} data-full={index < well || undefined} />
            ))}
          </span>
          <small>{occupantOf(t, screen, seat)}</small>
        </div>
      ))}
      <p>
        <span>{t("round-count", { round: Math.floor(turn / each) + 1, rounds: view.rounds })}</span>{" "}
        <span>{t("turn-count", { turn: Math.floor((turn % each) / 2) + 1, turns: each / 2 })}</span>
      </p>
    </div>
  );
}

export function Phases({ now }: { now: string }) {
  const t = useWords();
  return (
    <ol class="wn-phases">
      {PHASES.map((phase) => (
        <li key={phase} aria-current={phase === now ? "step" : undefined}>
          {t(`phase-${phase}`)}
        </li>
      ))}
    </ol>
  );
}
